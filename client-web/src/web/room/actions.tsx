// Buttons that send commands to the room.
import type { JSX } from 'preact';
import type { Action } from '../../core/actions';
import type { RoomClient } from '../../core/room/client';
import type { Command } from '../../core/room/messages';
import { ActionButton } from '../ui/action-button';

interface ActionsProps {
  client: RoomClient;
  actions: readonly (Action<Command> | null)[];
  tool?: boolean;
  /** Called when the server has taken one. */
  onDone?: () => void;
}

export function Actions({ client, actions, tool, onDone }: ActionsProps): JSX.Element {
  const run = async (command: Command): Promise<void> => {
    if (await client.run(command)) onDone?.();
  };
  return (
    <>
      {actions.map(
        (action) => action && <ActionButton key={action.id} action={action} run={run} tool={tool} />,
      )}
    </>
  );
}
