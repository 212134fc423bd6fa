// The form for changing the player's name, which for an account is also the name to sign in with.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../core/protocol';
import { commonStrings } from '../../core/strings/common';
import { homeStrings } from '../../core/strings/home';
import { app } from '../app';
import { useLoaded, useStore, useTexts } from '../hooks';
import { TextField } from '../ui/fields';
import { Sheet } from '../ui/sheet';
import { TaskForm } from '../ui/task-form';
import { toast } from '../ui/toast';

export function NameSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useTexts(homeStrings);
  const [name, setName] = useState(app.session.name());
  const identity = useStore(app.session.identity);
  // The device may not know yet that its player has an account. The profile tells it.
  useLoaded(async () => identity && !identity.account && app.session.profile(), []);
  const rename = async (): Promise<void> => {
    await app.session.rename(name);
    const renamed = app.session.identity.get();
    if (renamed?.account) toast(t.renamed(renamed.name));
    onClose();
  };
  return (
    <Sheet title={t.rename} onClose={onClose}>
      <TaskForm submit={useTexts(commonStrings).save} onSubmit={rename}>
        <TextField
          label={t.yourName}
          value={name}
          onInput={setName}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="nickname"
          autofocus
          required
        />
        {identity?.account && <p class="note">{t.renameNote}</p>}
      </TaskForm>
    </Sheet>
  );
}
