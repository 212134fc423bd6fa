// Offers moves at a fixed rate, whatever the server does with them. A move is timed from when it was due, not
// from when it could be sent, so a stall counts against every move that it delays.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from './game';

/** Milliseconds, one sample for each move. */
export interface Paced {
  /** From when the move was due until its acknowledgement. */
  acknowledgements: number[];
  /** The part of that which passed before the driver saw that it was due. */
  lags: number[];
}

/** The games take turns until `stop`. Settles when every move that fell due has been acknowledged. */
export async function pace(games: Game[], movesPerSecond: number, stop: AbortSignal): Promise<Paced> {
  const paced: Paced = { acknowledgements: [], lags: [] };
  const lastMoves: Promise<unknown>[] = [];
  const failures: Error[] = [];
  const started = performance.now();
  for (let move = 0; !stop.aborted && failures.length === 0; move++) {
    const due = started + (move * 1000) / movesPerSecond;
    while (performance.now() < due) await sleep(due - performance.now());
    paced.lags.push(performance.now() - due);
    lastMoves[move % games.length] = games[move % games.length].move().then(
      () => paced.acknowledgements.push(performance.now() - due),
      (error) => failures.push(error),
    );
    // A driver that is behind must still read its sockets and see `stop`.
    if (move % 256 === 255) await new Promise(setImmediate);
  }
  await Promise.all(lastMoves);
  if (failures.length > 0) throw failures[0];
  return paced;
}
