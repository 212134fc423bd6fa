// The rating, the daily puzzle and its streak, the timed run, and one's own mistakes.
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { splitMoves, type Color } from '../../../client-web/src/board/state';
import type { Engine, Game } from '../../../client-web/src/core/engine';
import { merged, NO_PROGRESS, type Progress } from '../../../client-web/src/core/progress/progress';
import { dailySolved, dailySummary, dayAt } from '../../../client-web/src/core/puzzles/daily';
import { MistakeActivity, readMistakeLink } from '../../../client-web/src/core/puzzles/mistake-activity';
import { mistakePath } from '../../../client-web/src/core/puzzles/mistake-link';
import { puzzleOfDay, puzzlesHome } from '../../../client-web/src/core/puzzles/overview';
import { PuzzleActivity } from '../../../client-web/src/core/puzzles/puzzle-activity';
import { loadPuzzles } from '../../../client-web/src/core/puzzles/puzzles';
import { nextPuzzle } from '../../../client-web/src/core/puzzles/rating';
import { RunActivity } from '../../../client-web/src/core/puzzles/run-activity';
import { learner, solutionOf } from './learner';
import { realEngine } from './support';

const puzzles = await loadPuzzles();
let engine: Engine;
beforeAll(async () => void ({ engine } = await realEngine(5000)));
beforeEach(() => void vi.stubEnv('TZ', 'UTC'));
afterEach(() => void vi.unstubAllEnvs());

const DAY_MS = 86_400_000;
const fours = puzzles.find(({ theme }) => theme === 'fours')!;

describe('a puzzle', () => {
  function open(puzzle = fours, items?: Map<string, string>) {
    const { kit, using } = learner(engine, items);
    return {
      kit,
      rating: () => kit.progress.get().rating,
      ...using(new PuzzleActivity(kit, puzzles, puzzle)),
    };
  }

  test('raises the rating the first time that it is solved, and never again', async () => {
    const first = open();
    await first.play(...solutionOf(fours));
    expect(first.rating().value).toBeGreaterThan(1000);
    expect(first.figures()[0]).toBe(`${first.rating().value} +${first.rating().value - 1000}`);
    const again = open(fours, first.kit.platform.items);
    await again.play(...solutionOf(fours));
    expect([again.view().feedback, again.rating()]).toEqual(['Solved!', first.rating()]);
  });

  test.each(['a wrong move', 'the answer shown'])(
    'lowers it after %s, whichever tab then solves it',
    async (slip) => {
      const first = open();
      const second = open(fours, first.kit.platform.items);
      if (slip === 'a wrong move') await first.play('a1');
      first.press(slip === 'a wrong move' ? 'Try again' : 'Show the move');
      const lowered = first.rating();
      expect(lowered.value).toBeLessThan(1000);
      for (const tab of [second, first]) {
        await tab.play(...solutionOf(fours));
        expect([tab.view().feedback, tab.rating()]).toEqual(['Solved!', lowered]);
      }
    },
  );

  test('of defence plays out how a wrong move loses, and names the threat that the right one stops', async () => {
    const defence = puzzles.find(({ theme }) => theme === 'defence')!;
    const { view, play, press } = open(defence);
    await play('a1');
    expect(view().board.winningLine).toHaveLength(5);
    expect(view().tone).toBe('bad');
    press('Try again');
    await play(...solutionOf(defence));
    expect(view().feedback).toMatch(/^The only move\. It stops the win that starts at [A-O]\d+\.$/);
  });

  test('is picked near the rating, and cannot be passed over for nothing', async () => {
    for (const value of [900, 1300, 1700]) {
      const { difficulty } = nextPuzzle(puzzles, { ...NO_PROGRESS, rating: { value, attempts: 0 } }, null);
      expect(Math.abs(difficulty - value)).toBeLessThan(50);
    }
    const { kit, using } = learner(engine);
    const { view, press } = using(new PuzzleActivity(kit, puzzles, 'rated'));
    const { title, actions } = view();
    expect(actions.map(({ label }) => label)).toEqual(['Show the move']);
    press('Show the move', 'Skip');
    expect(view().title).not.toBe(title);
  });

  test('among the classic ones is followed by the next unsolved, round the end', () => {
    const ticks = puzzles.filter(({ number }) => number !== 3).map(({ id }) => id);
    expect(nextPuzzle(puzzles, { ...NO_PROGRESS, puzzles: ticks }, 'classic', 50).number).toBe(3);
  });
});

describe('the daily puzzle', () => {
  function at(zone: string, time: string): number {
    vi.stubEnv('TZ', zone);
    return new Date(time).getTime();
  }
  const solve = (progress: Progress, now: number) =>
    merged(progress, { ...NO_PROGRESS, ...dailySolved(progress, dayAt(now), now) });
  const streak = (progress: Progress, now: number) => dailySummary(progress, now, 'en').streak;

  test('is the same everywhere on one date, and changes at midnight', () => {
    const numberAt = (zone: string, time: string) => dailySummary(NO_PROGRESS, at(zone, time), 'en').number;
    const number = numberAt('Asia/Shanghai', '2027-03-14T00:00');
    expect(numberAt('America/Los_Angeles', '2027-03-14T23:59')).toBe(number);
    expect(numberAt('America/Los_Angeles', '2027-03-15T00:00')).not.toBe(number);
  });

  test('counts for the day on which it was opened, when it is solved after midnight', async () => {
    const { kit, clock, using } = learner(engine);
    const day = dayAt(kit.platform.now());
    const { play } = using(new PuzzleActivity(kit, puzzles, 'daily'));
    clock.offset += DAY_MS / 2 + 60_000;
    await play(...solutionOf(puzzleOfDay(puzzles, day)));
    const { daily } = puzzlesHome(puzzles, kit.progress, kit.platform.now(), 'en');
    expect(daily).toMatchObject({ day: day + 1, solved: false, streak: 1 });
    expect(daily.week.slice(-2)).toEqual([
      { label: 'We', solved: true },
      { label: 'Th', solved: false },
    ]);
  });

  test('has a streak that joins the days of two devices, and ends when a day is missed', () => {
    const on = (date: number) => at('Europe/Berlin', `2027-03-${date}T23:30`);
    const both = merged(solve(solve(NO_PROGRESS, on(27)), on(29)), solve(NO_PROGRESS, on(28)));
    expect([29, 30, 31].map((date) => streak(both, on(date)))).toEqual([3, 3, 0]);
    expect(dailySummary(solve(both, on(31)), on(31), 'en')).toMatchObject({ streak: 1, bestStreak: 3 });
  });

  test('has a streak that survives a flight that skips a date, and one that goes back a date', () => {
    const left = solve(NO_PROGRESS, at('America/Los_Angeles', '2027-03-08T22:00'));
    const landed = at('Australia/Sydney', '2027-03-10T08:00');
    expect(streak(left, landed)).toBe(1);
    const arrived = solve(left, landed);
    expect(streak(arrived, landed)).toBe(3);
    expect(streak(arrived, at('America/Los_Angeles', '2027-03-09T18:00'))).toBe(3);
  });
});

describe('a timed run', () => {
  function open(items?: Map<string, string>) {
    const { kit, clock, using } = learner(engine, items);
    const run = using(new RunActivity(kit, puzzles));
    const solve = () =>
      run.play(...solutionOf(puzzles.find(({ task }) => task.game.setup === run.view().board.setup)!));
    return { kit, clock, solve, ...run };
  }

  test('counts what is solved, takes ten seconds for a miss, and keeps the best score but no rating', async () => {
    const { kit, view, press, play, solve, figures } = open();
    press('Start');
    await solve();
    await kit.platform.advance(1000);
    await play('a1');
    await kit.platform.advance(1000);
    expect(figures()).toEqual([expect.stringMatching(/^2:4[78]$/), '1', '1']);
    await kit.platform.advance(170_000);
    expect(view()).toMatchObject({
      text: 'The run is over. You solved 1.',
      feedback: 'A new best!',
      board: { input: null },
    });
    press('Run again');
    expect(figures()).toEqual(['3:00', '0', '1']);
    expect(kit.progress.get().rating).toEqual(NO_PROGRESS.rating);
  });

  test('goes on by the same clock after a reload, and counts a puzzle once in two tabs', async () => {
    const first = open();
    first.press('Start');
    const second = open(first.kit.platform.items);
    for (const tab of [first, second]) await tab.solve();
    for (const tab of [first, second]) tab.stop();
    const later = learner(engine, first.kit.platform.items);
    later.clock.offset += 100_000;
    expect(later.using(new RunActivity(later.kit, puzzles)).figures()).toEqual(['1:20', '1', '1']);
  });

  test('counts nothing after its end, though a hidden tab has run no timer', async () => {
    const { clock, press, solve, view } = open();
    press('Start');
    clock.offset += 180_000;
    await solve();
    expect(view().text).toBe('The run is over. You solved 0.');
  });

  test('gains nothing when the clock is set back', async () => {
    const { kit, clock, press, figures } = open();
    press('Start');
    await kit.platform.advance(60_000);
    clock.offset -= 50_000;
    await kit.platform.advance(2000);
    expect(figures()[0]).toBe('1:59');
  });
});

describe("one's own mistake", () => {
  async function open(moves: string, loser: Color = 'white') {
    const { kit, using } = learner(engine);
    const game: Game = { rule: 'freestyle', size: 15, moves: splitMoves(moves) };
    const mistake = using(new MistakeActivity(kit, game, loser, () => undefined));
    await expect.poll(() => mistake.view().text).not.toMatch(/^Looking/);
    return { kit, ...mistake };
  }

  test('becomes a puzzle that refuses the move played, accepts a better one, and is not rated', async () => {
    const { kit, view, play, press } = await open('h8 h9 i8 i9 j8 g10 k8 l8 g8');
    expect(view()).toMatchObject({ text: 'Here you played G10. Find a better move.', turn: 'white' });
    await play('g10');
    expect(view().feedback).toBe('That is the move you played. Find another.');
    press('Try again', 'Show the move');
    await play(view().board.hint!);
    expect(view().feedback).toBe('Much better than in the game!');
    expect(kit.progress.get()).toEqual(NO_PROGRESS);
  });

  test('is the ignored three, when the game was spoilt among the first five stones', async () => {
    const { view, play } = await open('h8 i9 j8 i8 a1 i7 a3 i10 a5 i11', 'black');
    expect(view().text).toBe('Here you played A3. Find a better move.');
    await play('i6');
    expect(view().feedback).toBe('Much better than in the game!');
  });

  test('is said not to exist in a game that was given up while level', async () => {
    expect((await open('h8 h9 i9')).view().text).toMatch(/^The engine found no single move/);
  });

  test('is reached by a link that holds the whole game', () => {
    const game: Game = {
      rule: 'renju',
      size: 19,
      setup: { black: ['d4'], white: [], turn: 'white' },
      moves: ['s19', 'pass'],
    };
    const read = (path: string) =>
      readMistakeLink((name) => new URL(path, 'http://host').searchParams.get(name));
    expect(read(mistakePath(game, 'black'))).toEqual({ game, loser: 'black' });
    expect(read('/puzzles/mistake?as=white&size=15&moves=h8h8')).toBeUndefined();
  });
});
