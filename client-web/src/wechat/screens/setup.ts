// The form for a new room.
import { ratedNeedsAccount } from '../../core/players/account';
import type { Settings } from '../../core/protocol';
import { formOf } from '../../core/setup/form';
import { choicesByForm, createRoom, type Opponent } from '../../core/setup/settings';
import { ignore } from '../host/platform';
import { app, language } from '../state';
import { button, item, list } from '../ui/controls';
import { redraw } from '../ui/display';
import { formFields } from '../ui/fields';
import { icon } from '../ui/icon';
import { column, pad } from '../ui/layout';
import { openSheet } from '../ui/stage';
import { enterRoom } from './room';
import { online } from './tasks';

const remembered = choicesByForm(app);

export function startRoom(settings: Partial<Settings>): void {
  online(() => createRoom(app, settings), enterRoom);
}

export function openSetupSheet(opponent: Opponent): void {
  const choices = remembered[opponent];
  let unfolded = -1;
  let needsAccount = false;
  ratedNeedsAccount(app).then((answer) => {
    needsAccount = answer;
    redraw();
  }, ignore);
  openSheet(() => {
    const { title, submit, settings, main, sections } = formOf(
      choices.get(),
      opponent,
      language(),
      needsAccount,
    );
    const folds = sections.map((section, i) =>
      column([
        item({
          title: section.title,
          trail: icon(i === unfolded ? 'down' : 'next', 'muted', 18),
          tap: () => (unfolded = i === unfolded ? -1 : i),
        }),
        i === unfolded && pad(column(formFields(section.fields, choices), 12), 12, 8),
      ]),
    );
    return {
      title,
      body: [...formFields(main, choices), list(folds)],
      footer: button(submit, () => startRoom(settings), { kind: 'primary' }),
    };
  });
}
