// A suggested move, with the lines on the board that are its reason.

import { nextColor, type ThreatLine } from '../../board/state';
import { threatLines } from '../../board/threats';
import { withMove, type Engine, type Game, type Line } from '../engine';
import type { HintReason } from '../protocol';

export interface Hint {
  at: string;
  reason: HintReason;
  lines: ThreatLine[];
}

/** The threats that the move answers, and those that it makes. */
export function hintOf(
  engine: Engine,
  game: Game,
  { moves: [at], reason }: Pick<Line, 'moves' | 'reason'>,
): Hint {
  const color = nextColor(game);
  const after = engine.judge(withMove(game, at));
  const answered = reason.startsWith('block')
    ? engine.judge(game).threats.filter((threat) => threat.color !== color)
    : [];
  const made = after.result
    ? [{ stones: after.result.line }]
    : after.threats.filter(({ stones }) => stones.includes(at));
  return { at, reason, lines: [...threatLines(answered, 'bad'), ...threatLines(made, 'good')] };
}
