import { beforeAll, expect, test } from 'vitest';
import { Exercise, type Task } from '../../../client-web/src/core/learn/exercise';
import { LESSONS } from '../../../client-web/src/core/learn/lessons';
import { nextPuzzle, PUZZLES } from '../../../client-web/src/core/learn/puzzles';
import { withMove, type Engine } from '../../../client-web/src/core/engine';
import { fakeDevice, realEngine, until } from './support';

let engine: Engine;
beforeAll(async () => void ({ engine } = await realEngine(5000)));

function open(task: Task) {
  const exercise = new Exercise(engine, fakeDevice().device.platform, task);
  const play = (at: string) => (
    exercise.play(at),
    until(exercise.view, ({ status }) => status !== 'checking')
  );
  /** Gives the number of moves that it took. */
  const followHints = async () => {
    let moves = 0;
    for (; exercise.view.get().board.input && moves < 20; moves++) {
      exercise.askHint();
      await play(exercise.view.get().hint!.at);
    }
    expect(exercise.view.get().status).toBe('solved');
    return moves;
  };
  return { exercise, play, followHints };
}

const steps = LESSONS.flatMap(({ id, steps }) => steps.map((step, i) => [`${id} ${i + 1}`, step] as const));

test.each(steps.filter(([, { goal }]) => goal.kind !== 'look'))(
  'lesson step %s refuses a far corner and accepts its answer',
  async (_, step) => {
    const { exercise, play, followHints } = open(step);
    expect((await play('a11')).status).toBe('wrong');
    exercise.retry();
    expect(await followHints()).toBe(step.goal.kind === 'win' ? step.goal.within : 1);
  },
);

test('every puzzle is solved by its hints in its number of moves, and they rise in length', async () => {
  for (const { task, winIn } of PUZZLES) expect(await open(task).followHints()).toBe(winIn);
  const lengths = PUZZLES.map(({ winIn }) => winIn);
  expect(lengths).toEqual([...lengths].sort((a, b) => a - b));
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
  expect(PUZZLES.length).toBeGreaterThanOrEqual(100);
});

const OPEN_THREE: Task = {
  game: { rule: 'freestyle', size: 15, moves: 'h8 a1 i8 a3 j8 o15'.split(' ') },
  goal: { kind: 'win', within: 2, line: ['k8', 'l8', 'g8'] },
};

test('a winning move other than the stored one is accepted', async () => {
  const { play, followHints } = open(OPEN_THREE);
  expect(await play('g8')).toMatchObject({ status: 'onward', remaining: 1, slower: false });
  expect(await followHints()).toBe(1);
});

test('a slower win is accepted, and called slower', async () => {
  const { play, followHints } = open({
    ...OPEN_THREE,
    game: withMove(OPEN_THREE.game, 'c13', 'b13', 'd13', 'o1', 'e13', 'm1'),
  });
  expect(await play('f13')).toMatchObject({ status: 'onward', remaining: 2, slower: true });
  await followHints();
});

test('a move that lets the win go is shown its defence, and can be taken back', async () => {
  const game = { ...OPEN_THREE.game, moves: 'h8 c3 i8 d3 j8 e3'.split(' ') };
  const { exercise, play } = open({ ...OPEN_THREE, game });
  expect(await play('l8')).toMatchObject({
    status: 'wrong',
    board: { input: null, moves: [...game.moves, 'l8', 'k8'] },
  });
  exercise.retry();
  expect(exercise.view.get()).toMatchObject({ status: 'open', board: { moves: game.moves } });
});

test('the next puzzle is the next unsolved one, round the end', () => {
  const allBut = (number: number) => ({
    lessons: [],
    puzzles: PUZZLES.filter((puzzle) => puzzle.number !== number).map(({ id }) => id),
  });
  expect(nextPuzzle(allBut(3), 50)?.number).toBe(3);
  expect(nextPuzzle(allBut(0))).toBeUndefined();
});
