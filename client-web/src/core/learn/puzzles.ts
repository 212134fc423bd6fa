// The win-in-N puzzles, easiest first. The engine mined and proved them.

import { splitMoves, stonesOf, nextColor, type Color } from '../../board/state';
import type { Rule } from '../protocol';
import type { Task } from './exercise';
import type { Progress } from './progress';
import data from './puzzles.json';

export interface Puzzle {
  /** From the position, so that progress outlives a change of order. */
  id: string;
  /** From 1. */
  number: number;
  winIn: number;
  task: Task;
}

function idOf(text: string): string {
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

export const PUZZLES: readonly Puzzle[] = data.map(
  ({ rule, size, moves, win_in: winIn, solution }, index) => {
    const played = { size, moves: splitMoves(moves) };
    const stones = [...stonesOf(played)];
    const of = (color: Color): string[] =>
      stones.flatMap(([at, stone]) => (stone.color === color ? [at] : []));
    // As set-up stones they carry no move numbers, so the only ones shown are the solver's own.
    const setup = { black: of('black'), white: of('white'), turn: nextColor(played) };
    const task: Task = {
      game: { rule: rule as Rule, size, setup, moves: [] },
      goal: { kind: 'win', within: winIn, line: solution },
    };
    return { id: idOf(`${rule} ${size} ${moves}`), number: index + 1, winIn, task };
  },
);

/** The first unsolved puzzle after number `after`, going round to the start. */
export function nextPuzzle({ puzzles: solved }: Progress, after = 0): Puzzle | undefined {
  return [...PUZZLES.slice(after), ...PUZZLES.slice(0, after)].find(({ id }) => !solved.includes(id));
}

export function solvedCount({ puzzles: solved }: Progress): number {
  return PUZZLES.filter(({ id }) => solved.includes(id)).length;
}
