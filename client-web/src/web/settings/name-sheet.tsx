import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../core/protocol';
import { commonStrings } from '../../core/strings/common';
import { homeStrings } from '../../core/strings/home';
import { app } from '../app';
import { useTexts } from '../hooks';
import { TextField } from '../ui/fields';
import { Sheet } from '../ui/sheet';
import { TaskForm } from '../ui/task-form';

export function NameSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useTexts(homeStrings);
  const [name, setName] = useState(app.session.name());
  return (
    <Sheet title={t.rename} onClose={onClose}>
      <TaskForm submit={useTexts(commonStrings).save} onSubmit={() => app.session.rename(name).then(onClose)}>
        <TextField
          label={t.yourName}
          value={name}
          onInput={setName}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="nickname"
          autofocus
          required
        />
      </TaskForm>
    </Sheet>
  );
}
