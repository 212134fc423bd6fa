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

/** A question that is open closes if it changes, so that nobody agrees to another than they read. */
const keyOf = ({ id, confirm = '' }: { id: string; confirm?: string }): string => id + confirm;

export function Actions({ client, actions, tool, onDone }: ActionsProps): JSX.Element {
  const run = async (command: Command): Promise<void> => {
    if (await client.run(command)) onDone?.();
  };
  return (
    <>
      {actions.map(
        (action) => action && <ActionButton key={keyOf(action)} action={action} run={run} tool={tool} />,
      )}
    </>
  );
}
