import type { JSX } from 'preact';
import type { Preferences } from '../../core/preferences';
import type { Field } from '../../core/setup/form';
import { choose } from '../../core/setup/settings';
import { app } from '../app';
import { Segmented, Select, Toggle } from '../ui/fields';

export function changePreferences(change: Partial<Preferences>): void {
  app.preferences.update((preferences) => choose(preferences, change));
}

function FormField({ field }: { field: Field }): JSX.Element {
  const { label, note } = field;
  if (field.kind === 'toggle') {
    return (
      <Toggle
        label={label}
        note={note}
        checked={field.checked}
        onChange={() => changePreferences(field.change)}
      />
    );
  }
  const Control = field.kind === 'select' ? Select : Segmented;
  return (
    <Control
      label={label}
      note={note}
      value={field.options.find((option) => option.selected)?.change ?? {}}
      options={field.options.map((option) => ({ value: option.change, label: option.label }))}
      onChange={changePreferences}
    />
  );
}

/** Draws fields from core/setup/form. Each change is remembered at once. */
export function FormFields({ fields }: { fields: readonly Field[] }): JSX.Element {
  return (
    <>
      {fields.map((field) => (
        <FormField key={field.label} field={field} />
      ))}
    </>
  );
}
