// A board with something to do on it, for a lesson's step or a puzzle.
import { nextColor } from '../../board/state';
import { feedbackText } from '../../core/learn/describe';
import { Exercise, type Task } from '../../core/learn/exercise';
import { learnStrings } from '../../core/learn/strings';
import type { Engine } from '../../core/engine';
import { playSound } from '../host/feedback';
import { app, language, texts } from '../state';
import { BoardPane } from '../ui/board-pane';
import { button } from '../ui/controls';
import { redraw } from '../ui/display';
import { stone } from '../ui/icon';
import { column, pad, panel, row, type Child } from '../ui/layout';
import type { Heading } from '../ui/page';
import { replace, type Screen } from '../ui/stage';
import { table } from '../ui/table';
import { text } from '../ui/text';

export interface Assignment extends Heading {
  task: Task;
  question: string;
  /** Said once it is solved. */
  praise?: string;
  nextLabel: string;
  onSolved(): void;
  onNext(): void;
}

export function exerciseScreen(engine: Engine, assignment: Assignment): Screen {
  const { task, title, subtitle, question, praise, nextLabel, onSolved, onNext } = assignment;
  const exercise = new Exercise(engine, app.platform, task);
  const pane = new BoardPane({ state: () => exercise.view.get().board, onPoint: (at) => exercise.play(at) });
  let last = exercise.view.get().status;
  if (last === 'solved') onSolved();
  exercise.view.subscribe(({ status, board }) => {
    if (status !== last && status === 'wrong') playSound('refuse');
    if (status !== last && status === 'solved') {
      playSound(board.winningLine ? 'win' : 'notice');
      onSolved();
    }
    last = status;
    redraw();
  });

  function choices(): Child[] {
    const t = texts(learnStrings);
    const { status, board } = exercise.view.get();
    if (status === 'solved') return [button(nextLabel, onNext, { kind: 'primary' })];
    if (status === 'wrong' || status === 'failed')
      return [button(t.retry, () => exercise.retry(), { kind: 'primary', icon: 'undo' })];
    return [
      status === 'open' && button(t.skip, onNext, { icon: 'pass' }),
      status === 'onward' &&
        button(t.restart, () => replace(exerciseScreen(engine, assignment)), { icon: 'again' }),
      button(t.hint, () => exercise.askHint(), { icon: 'hint', disabled: !board.input }),
    ];
  }

  return {
    close: () => exercise.stop(),
    view(scroller) {
      const view = exercise.view.get();
      const feedback = (view.status === 'solved' && praise) || feedbackText(view, task, language());
      const color = view.status === 'solved' ? 'good' : view.status === 'wrong' ? 'danger' : 'accentText';
      const words = column(
        [
          row([task.goal.kind !== 'look' && stone(nextColor(task.game)), text(question, { size: 15 })], 10),
          feedback && text(feedback, { size: 14, bold: true, ink: color }),
        ],
        6,
      );
      return table(scroller, {
        title,
        subtitle,
        board: pane,
        body: [panel(pad(words, 12, 10), 'surface', 'border')],
        choices: choices(),
      });
    },
  };
}
