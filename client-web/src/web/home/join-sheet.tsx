// The form for entering a room by its code.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError } from '../../core/api';
import { entryPath, parseEntry } from '../../core/room/entry';
import { homeStrings } from '../../core/strings/home';
import { app } from '../app';
import { useTexts } from '../hooks';
import { navigate } from '../router';
import { TextField, Toggle } from '../ui/fields';
import { Sheet } from '../ui/sheet';
import { TaskForm } from '../ui/task-form';

export function JoinSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useTexts(homeStrings);
  const [code, setCode] = useState('');
  const [watch, setWatch] = useState(false);
  const join = async (): Promise<void> => {
    const entry = parseEntry(code);
    if (!entry) throw new ApiError('bad_code', 'not a room code');
    await app.api.findRoom(entry.room);
    navigate(entryPath({ ...entry, watch: watch || entry.watch }));
  };
  return (
    <Sheet title={t.joinByCode} onClose={onClose}>
      <TaskForm submit={watch ? t.watch : t.join} onSubmit={join}>
        <TextField
          class="code-input"
          label={t.roomCode}
          value={code}
          onInput={setCode}
          inputMode="numeric"
          autocomplete="off"
          autofocus
        />
        <Toggle label={t.onlyWatch} checked={watch} onChange={setWatch} />
      </TaskForm>
    </Sheet>
  );
}
