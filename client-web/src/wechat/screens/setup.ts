// The form for a new room.
import type { Settings } from '../../core/protocol';
import { formOf } from '../../core/setup/form';
import { createRoom, settingsOf, type Opponent } from '../../core/setup/settings';
import { app, language } from '../state';
import { button, item, list } from '../ui/controls';
import { formFields } from '../ui/fields';
import { icon } from '../ui/icon';
import { column, pad } from '../ui/layout';
import { openSheet } from '../ui/stage';
import { enterRoom } from './room';
import { online } from './tasks';

export function startRoom(settings: Partial<Settings>): void {
  online(() => createRoom(app, settings), enterRoom);
}

export function openSetupSheet(opponent: Opponent): void {
  let unfolded = -1;
  openSheet(() => {
    const { title, submit, main, sections } = formOf(app.preferences.get(), opponent, language());
    const folds = sections.map((section, i) =>
      column([
        item({
          title: section.title,
          trail: icon(i === unfolded ? 'down' : 'next', 'muted', 18),
          tap: () => (unfolded = i === unfolded ? -1 : i),
        }),
        i === unfolded && pad(column(formFields(section.fields), 12), 12, 8),
      ]),
    );
    const start = (): void => startRoom(settingsOf(app.preferences.get(), opponent));
    return {
      title,
      body: [...formFields(main), list(folds)],
      footer: button(submit, start, { kind: 'primary' }),
    };
  });
}
