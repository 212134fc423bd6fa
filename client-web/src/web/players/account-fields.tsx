// The name and password fields of the account's forms. Each hook gives its value and its field.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../core/players/account';
import { accountStrings } from '../../core/players/strings';
import { MAX_NAME_LENGTH } from '../../core/protocol';
import { useTexts } from '../hooks';
import { TextField } from '../ui/fields';

export function useName(initial: string): [string, JSX.Element] {
  const t = useTexts(accountStrings);
  const [value, set] = useState(initial);
  return [
    value,
    <TextField
      label={t.name}
      value={value}
      onInput={set}
      maxLength={MAX_NAME_LENGTH}
      autocomplete="username"
      required
    />,
  ];
}

export function usePassword(kind: 'current' | 'new', label: string): [string, JSX.Element] {
  const t = useTexts(accountStrings);
  const [value, set] = useState('');
  const limits = kind === 'new' && {
    minLength: MIN_PASSWORD_LENGTH,
    maxLength: MAX_PASSWORD_LENGTH,
    placeholder: t.passwordRule(MIN_PASSWORD_LENGTH),
  };
  return [
    value,
    <TextField
      type="password"
      label={label}
      value={value}
      onInput={set}
      autocomplete={`${kind}-password`}
      required
      {...limits}
    />,
  ];
}
