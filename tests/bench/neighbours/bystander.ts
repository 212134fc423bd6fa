// Someone who minds their own business, in a process of their own so that the load's work is not timed as
// their wait. They play, have their token checked and sign in, from their first message until their parent's.
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile, timed } from '../figures';
import { Caller } from '../load/caller';
import { gomoku } from '../load/dialect';
import { Game } from '../load/game';
import { pace } from '../load/pace';
import { BYSTANDER } from './scene';

/** Enough boards to last three minutes. */
const GAMES = 20;
const MOVES_PER_SECOND = 50;
const TOKEN_PAUSE_MS = 50;
const SIGN_IN_PAUSE_MS = 1000;

/** The worst of each, in milliseconds; none where it failed. */
export interface Waits {
  acknowledgement?: number;
  lag?: number;
  token?: number;
  signIn?: number;
  failures: string[];
}

const port = Number(process.argv[2]);
const { address, name, password } = BYSTANDER;
const stop = new AbortController();
process.on('message', () => stop.abort());
process.on('disconnect', () => process.exit());

/** The last try begins after the load has ended, so that a lock-out which it left is seen. */
async function worstOf(pauseMs: number, work: () => Promise<unknown>): Promise<number> {
  let worst = await timed(work);
  while (!stop.signal.aborted) {
    await sleep(pauseMs);
    worst = Math.max(worst, await timed(work));
  }
  return Math.max(worst, await timed(work));
}

const stranger = new Caller(port, address);
const owner = await stranger.guest();
await owner.json('/api/accounts', { name, password });
const games = await Game.openMany({ ...gomoku, address }, GAMES, () => [port, port]);
process.send!('ready');

const failures: string[] = [];
const note = (error: Error) => void failures.push(error.message);
const [paced, token, signIn] = await Promise.all([
  pace(games, MOVES_PER_SECOND, stop.signal).catch(note),
  worstOf(TOKEN_PAUSE_MS, () => owner.text('/api/me')).catch(note),
  worstOf(SIGN_IN_PAUSE_MS, () => stranger.text('/api/sessions', { name, password })).catch(note),
]);
process.send!({
  acknowledgement: paced && quantile(paced.acknowledgements, 1),
  lag: paced && quantile(paced.lags, 1),
  token,
  signIn,
  failures,
} satisfies Waits);
