// The list of puzzles, and one puzzle.

import type { JSX } from 'preact';
import { nextColor } from '../../board/state';
import { markDone } from '../../core/learn/progress';
import { nextPuzzle, PUZZLES, solvedCount, type Puzzle } from '../../core/learn/puzzles';
import { learnStrings } from '../../core/learn/strings';
import { colorName, ruleName } from '../../core/strings/words';
import { useLanguage, useStore, useTexts } from '../hooks';
import { device } from '../local/device';
import { WithEngine } from '../local/with-engine';
import { navigate } from '../router';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { ExerciseScreen } from './exercise-screen';

export function PuzzleList(): JSX.Element {
  const t = useTexts(learnStrings);
  const progress = useStore(device.progress);
  const next = nextPuzzle(progress);
  const lengths = [...new Set(PUZZLES.map(({ winIn }) => winIn))];
  const link = ({ id, number }: Puzzle): JSX.Element => {
    const done = progress.puzzles.includes(id);
    return (
      <Button
        key={id}
        kind={done ? 'primary' : 'plain'}
        href={`/puzzles/${number}`}
        aria-label={done ? `${t.puzzle(number)}, ${t.done}` : t.puzzle(number)}
      >
        {number}
      </Button>
    );
  };
  return (
    <Page title={t.puzzles} subtitle={t.solvedCount(solvedCount(progress), PUZZLES.length)} back="/learn">
      {next && (
        <Button kind="primary" href={`/puzzles/${next.number}`}>
          {t.nextPuzzle}
        </Button>
      )}
      {lengths.map((length) => (
        <section key={length}>
          <h2 class="label">{t.winIn(length)}</h2>
          <div class="learn-grid">{PUZZLES.filter(({ winIn }) => winIn === length).map(link)}</div>
        </section>
      ))}
    </Page>
  );
}

export function PuzzleScreen({ puzzle: { id, number, winIn, task } }: { puzzle: Puzzle }): JSX.Element {
  const t = useTexts(learnStrings);
  const language = useLanguage();
  const goOn = (): void => {
    const next = nextPuzzle(device.progress.get(), number);
    navigate(next ? `/puzzles/${next.number}` : '/puzzles', { replace: true });
  };
  return (
    <WithEngine title={t.puzzle(number)} back="/puzzles">
      {(engine) => (
        <ExerciseScreen
          engine={engine}
          title={t.puzzle(number)}
          subtitle={ruleName(task.game.rule, language)}
          back="/puzzles"
          task={task}
          text={t.toWin(colorName(nextColor(task.game), language), winIn)}
          nextLabel={t.nextPuzzle}
          onSolved={() => markDone(device.progress, 'puzzles', id)}
          onNext={goOn}
        />
      )}
    </WithEngine>
  );
}
