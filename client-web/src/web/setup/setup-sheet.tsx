import type { JSX } from 'preact';
import { codeOf } from '../../core/api';
import { entryPath } from '../../core/room/entry';
import { formOf } from '../../core/setup/form';
import { createRoom, settingsOf, type Opponent } from '../../core/setup/settings';
import { app } from '../app';
import { useLanguage, useStore, useTask } from '../hooks';
import { navigate } from '../router';
import { Button } from '../ui/button';
import { Fold } from '../ui/fold';
import { ErrorLine } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import { FormFields } from './form-fields';

/** Opens a room with the remembered choices. With no server to play on, the computer plays on the device. */
export async function startGame(opponent: Opponent): Promise<void> {
  try {
    navigate(entryPath(await createRoom(app, settingsOf(app.preferences.get(), opponent))));
  } catch (error) {
    if (opponent !== 'bot' || !['offline', 'unavailable'].includes(codeOf(error))) throw error;
    navigate('/local?play=computer');
  }
}

export function SetupSheet({ opponent, onClose }: { opponent: Opponent; onClose: () => void }): JSX.Element {
  const form = formOf(useStore(app.preferences), opponent, useLanguage());
  const task = useTask();
  const footer = (
    <>
      <ErrorLine text={task.error} />
      <Button kind="primary" disabled={task.busy} onClick={() => task.run(() => startGame(opponent))}>
        {form.submit}
      </Button>
    </>
  );
  return (
    <Sheet title={form.title} onClose={onClose} footer={footer}>
      <FormFields fields={form.main} />
      <div class="list">
        {form.sections.map(({ title, fields }) => (
          <Fold key={title} title={title}>
            <FormFields fields={fields} />
          </Fold>
        ))}
      </div>
    </Sheet>
  );
}
