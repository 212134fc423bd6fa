// The device's settings: the language, and how things look and sound.
import type { JSX } from 'preact';
import { LANGUAGE_NAMES, LANGUAGES } from '../../core/i18n';
import { commonStrings } from '../../core/strings/common';
import { app } from '../app';
import { useLanguage, useTexts } from '../hooks';
import { Segmented } from '../ui/fields';
import { lazy } from '../ui/lazy';
import { Sheet } from '../ui/sheet';

const AppearancePanel = lazy<object>(async () => (await import('../appearance/panel')).AppearancePanel);

export function SettingsSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useTexts(commonStrings);
  return (
    <Sheet title={t.settings} onClose={onClose}>
      <Segmented
        label={t.language}
        value={useLanguage()}
        options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
        onChange={app.language.set}
      />
      <AppearancePanel />
    </Sheet>
  );
}
