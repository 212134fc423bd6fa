// What stands in for content that is on its way, missing or broken.
import type { ComponentChildren, JSX } from 'preact';
import { isDamage } from '../../core/api';
import { commonStrings } from '../../core/strings/common';
import { errorText } from '../../core/strings/errors';
import { useLanguage, useTexts, type Loaded } from '../hooks';
import { Button } from './button';
import { Icon, type IconName } from './icon';

interface NoticeProps {
  text: string;
  icon?: IconName;
  children?: ComponentChildren;
}

export function Notice({ text, icon = 'info', children }: NoticeProps): JSX.Element {
  return (
    <div class="notice">
      <Icon name={icon} />
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Spinner(): JSX.Element {
  return <div class="spinner" role="progressbar" aria-label={useTexts(commonStrings).loading} />;
}

export function ErrorLine({ text }: { text: string | null }): JSX.Element | null {
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}

/** A spinner, then the content or the failure. */
export function Await<T>({
  loaded,
  children,
}: {
  loaded: Loaded<T>;
  children: (value: T) => ComponentChildren;
}): JSX.Element {
  const t = useTexts(commonStrings);
  const language = useLanguage();
  if (loaded.value !== undefined) return <>{children(loaded.value)}</>;
  if (!loaded.error) return <Spinner />;
  return (
    <Notice icon="warning" text={errorText(loaded.error, language)}>
      {!isDamage(loaded.error) && <Button onClick={loaded.reload}>{t.retry}</Button>}
    </Notice>
  );
}
