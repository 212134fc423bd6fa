// A board with something to do on it, for a lesson's step or a puzzle.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nextColor } from '../../board/state';
import { feedbackText } from '../../core/learn/describe';
import { Exercise, type Task } from '../../core/learn/exercise';
import { learnStrings } from '../../core/learn/strings';
import type { Engine } from '../../core/engine';
import { app } from '../app';
import { SettingsButton } from '../appearance/button';
import { playSound } from '../appearance/feedback';
import { Board } from '../board/board';
import { StoneIcon } from '../board/stone-icon';
import { useLanguage, useStore, useTexts } from '../hooks';
import { useModel } from '../local/use-model';
import { Button } from '../ui/button';
import type { BarProps } from '../ui/page';
import { Table } from '../ui/table';
import './learn.css';

interface ExerciseScreenProps extends BarProps {
  engine: Engine;
  task: Task;
  text: string;
  /** Said once it is solved. */
  praise?: string;
  nextLabel: string;
  onSolved?: () => void;
  onNext: () => void;
}

export function ExerciseScreen({
  engine,
  task,
  text,
  praise,
  nextLabel,
  onSolved,
  onNext,
  ...bar
}: ExerciseScreenProps): JSX.Element {
  const t = useTexts(learnStrings);
  const language = useLanguage();
  const [attempt, setAttempt] = useState(0);
  const exercise = useModel(() => new Exercise(engine, app.platform, task), [task, attempt]);
  const view = useStore(exercise.view);
  const { status, board } = view;
  useEffect(() => {
    if (status === 'wrong') playSound('refuse');
    if (status !== 'solved') return;
    if (task.goal.kind !== 'look') playSound(board.winningLine ? 'win' : 'notice');
    onSolved?.();
  }, [exercise, status]);

  const feedback = (status === 'solved' && praise) || feedbackText(view, task, language);
  const stuck = status === 'wrong' || status === 'failed';
  return (
    <Table
      {...bar}
      actions={<SettingsButton />}
      board={<Board state={board} onPoint={(at) => exercise.play(at)} />}
    >
      <div class="learn-task card" aria-live="polite">
        <div class="row">
          {task.goal.kind !== 'look' && <StoneIcon color={nextColor(task.game)} />}
          <p>{text}</p>
        </div>
        {feedback && <p class={`learn-feedback ${status}`}>{feedback}</p>}
      </div>
      <div class="learn-foot row fill">
        {status === 'onward' && (
          <Button icon="again" onClick={() => setAttempt(attempt + 1)}>
            {t.restart}
          </Button>
        )}
        {status === 'open' && (
          <Button icon="pass" onClick={onNext}>
            {t.skip}
          </Button>
        )}
        {status === 'solved' ? (
          <Button kind="primary" onClick={onNext}>
            {nextLabel}
          </Button>
        ) : stuck ? (
          <Button kind="primary" icon="undo" onClick={() => exercise.retry()}>
            {t.retry}
          </Button>
        ) : (
          <Button icon="hint" disabled={!board.input} onClick={() => exercise.askHint()}>
            {t.hint}
          </Button>
        )}
      </div>
    </Table>
  );
}
