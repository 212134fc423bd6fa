// The lessons with their tale, and the puzzles.
import { LANDSCAPE, paintLandscape } from '../../board/landscape';
import { traceRounded } from '../../board/shapes';
import { nextColor } from '../../board/state';
import { say, type Lesson } from '../../core/learn/lesson';
import { LESSONS } from '../../core/learn/lessons';
import { markDone } from '../../core/learn/progress';
import { nextPuzzle, PUZZLES, solvedCount, type Puzzle } from '../../core/learn/puzzles';
import { learnStrings } from '../../core/learn/strings';
import { colorName, ruleName } from '../../core/strings/words';
import type { Engine } from '../../core/engine';
import { device, language, look, texts } from '../state';
import { badge, button, item, list } from '../ui/controls';
import { context, metrics } from '../ui/display';
import { captioned } from '../ui/fields';
import { icon } from '../ui/icon';
import { column, grid, pad, panel, type View } from '../ui/layout';
import { page, topBar } from '../ui/page';
import { back, open, replace, type Screen } from '../ui/stage';
import { heading, note, text } from '../ui/text';
import { exerciseScreen } from './exercise';
import { withEngine } from './tasks';

const SCHOLARS = 5;

/** `told` lessons of the tale, as a picture over its words. */
function tale(told: number, words: View[]): View {
  const picture: View = {
    height: (width) => (width * LANDSCAPE.height) / LANDSCAPE.width,
    paint({ x, y, width, height }) {
      context.save();
      context.translate(x, y);
      traceRounded(context, 0, 0, width, height, 9);
      context.clip();
      paintLandscape(context, width, look, Math.ceil((told / LESSONS.length) * SCHOLARS));
      context.restore();
    },
  };
  return panel(pad(column([picture, pad(column(words, 2), 10)]), 6), 'surface', 'border');
}

function puzzleScreen(engine: Engine, { id, number, winIn, task }: Puzzle): Screen {
  const t = texts(learnStrings);
  return exerciseScreen(engine, {
    title: t.puzzle(number),
    subtitle: ruleName(task.game.rule, language()),
    task,
    question: t.toWin(colorName(nextColor(task.game), language()), winIn),
    nextLabel: t.nextPuzzle,
    onSolved: () => markDone(device.progress, 'puzzles', id),
    onNext() {
      const next = nextPuzzle(device.progress.get(), number);
      if (next) replace(puzzleScreen(engine, next));
      else back();
    },
  });
}

function puzzlesScreen(): Screen {
  const lengths = [...new Set(PUZZLES.map(({ winIn }) => winIn))];
  const start = (puzzle: Puzzle) => (): void => withEngine((engine) => open(puzzleScreen(engine, puzzle)));
  return {
    view(scroller) {
      const t = texts(learnStrings);
      const progress = device.progress.get();
      const next = nextPuzzle(progress);
      const cell = (puzzle: Puzzle): View =>
        button(String(puzzle.number), start(puzzle), {
          kind: progress.puzzles.includes(puzzle.id) ? 'primary' : undefined,
        });
      const columns = metrics.safe.width > 500 ? 8 : 5;
      return page(
        scroller,
        topBar({ title: t.puzzles, subtitle: t.solvedCount(solvedCount(progress), PUZZLES.length) }),
        [
          next && button(t.nextPuzzle, start(next), { kind: 'primary' }),
          ...lengths.map((length) =>
            captioned(
              t.winIn(length),
              grid(PUZZLES.filter(({ winIn }) => winIn === length).map(cell), columns),
            ),
          ),
        ],
      );
    },
  };
}

/** Past the last step come the next lesson, and at the end the puzzles. */
function stepScreen(engine: Engine, lesson: Lesson, index: number): Screen {
  const t = texts(learnStrings);
  const step = lesson.steps[index];
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  if (!step) return following ? lessonScreen(following) : puzzlesScreen();
  const isLast = index === lesson.steps.length - 1;
  return exerciseScreen(engine, {
    title: say(lesson.title, language()),
    subtitle: t.stepOf(index + 1, lesson.steps.length),
    task: step,
    question: say(step.text, language()),
    praise: step.praise && say(step.praise, language()),
    nextLabel: isLast ? (following ? t.nextLesson : t.puzzles) : t.next,
    onSolved: () => isLast && markDone(device.progress, 'lessons', lesson.id),
    onNext: () => replace(stepScreen(engine, lesson, index + 1)),
  });
}

function lessonScreen(lesson: Lesson): Screen {
  const begin = (): void => withEngine((engine) => replace(stepScreen(engine, lesson, 0)));
  return {
    view: (scroller) =>
      page(
        scroller,
        topBar({ title: say(lesson.title, language()), subtitle: say(lesson.words, language()) }),
        [
          tale(LESSONS.indexOf(lesson) + 1, [text(say(lesson.tale, language()))]),
          button(texts(learnStrings).begin, begin, { kind: 'primary' }),
        ],
      ),
  };
}

export function learnScreen(): Screen {
  return {
    view(scroller) {
      const t = texts(learnStrings);
      const progress = device.progress.get();
      const isDone = ({ id }: Lesson): boolean => progress.lessons.includes(id);
      const lessons = LESSONS.map((lesson, i) =>
        item({
          title: say(lesson.title, language()),
          note: say(lesson.words, language()),
          lead: isDone(lesson) ? badge(icon('check', 'onAccent'), true) : badge(String(i + 1)),
          tap: () => open(lessonScreen(lesson)),
        }),
      );
      const solved = t.solvedCount(solvedCount(progress), PUZZLES.length);
      return page(scroller, topBar({ title: t.title }), [
        tale(LESSONS.filter(isDone).length, [heading(t.taleTitle), note(t.taleNote)]),
        list([
          item({
            title: t.puzzles,
            note: solved,
            lead: badge(icon('trophy', 'accentText')),
            tap: () => open(puzzlesScreen()),
          }),
        ]),
        captioned(t.lessons, list(lessons)),
      ]);
    },
  };
}
