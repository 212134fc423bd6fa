// Opens the appearance settings over a board, so that a change shows at once.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { commonStrings } from '../../core/strings/common';
import { useTexts } from '../hooks';
import { IconButton } from '../ui/button';
import { Sheet } from '../ui/sheet';
import { AppearancePanel } from './panel';

export function SettingsButton(): JSX.Element {
  const t = useTexts(commonStrings);
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t.settings} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t.settings} onClose={() => setOpen(false)}>
          <AppearancePanel />
        </Sheet>
      )}
    </>
  );
}
