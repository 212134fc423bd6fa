// A button, as data: view-models say which there are, and each host draws them.
import type { IconName } from './icons';

export interface Action<Command> {
  /** Unique within its list. */
  id: string;
  label: string;
  icon?: IconName;
  kind?: 'primary' | 'danger';
  disabled?: boolean;
  /** A question to ask before running it. */
  confirm?: string;
  /** The question's buttons, where Cancel and Confirm would be unclear. */
  answers?: { no: string; yes: string };
  command: Command;
}
