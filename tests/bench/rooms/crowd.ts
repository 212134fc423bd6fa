// A crowd joins one room in the same instant, while its two players play on.
import { fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { quantile } from '../figures';
import { Game } from '../load/game';
import { pace } from '../load/pace';
import { metered } from '../load/usage';
import { type Figures, spread } from '../report';
import { type Contender, against } from './contenders';
import type { Order } from './spectators';

const WAVES = 5;
const MOVES_PER_SECOND = 10;
/** The players pause after this much of a wave, so that the board lasts however slowly the crowd gets in. */
const LONGEST_PLAY_MS = 8000;
const WATCHED_MOVES = 30;

async function startSpectators() {
  const child = fork(fileURLToPath(new URL('spectators.ts', import.meta.url)));
  const exited = new Promise<never>((_, fail) =>
    child.once('exit', () => fail(new Error('the crowd failed'))),
  );
  const answer = () => Promise.race([exited, new Promise((done) => child.once('message', done))]);
  await answer();
  const order = (what: Order) => {
    child.send(what);
    return answer() as Promise<number[]>;
  };
  return { order, stop: () => child.kill() };
}

export function measureCrowd(contender: Contender, size: number) {
  return against(contender, async ({ pid, port }): Promise<Figures> => {
    const [game] = await Game.openMany(contender.dialect, 1, () => [port, port]);
    const join = { join: size, dialect: contender.dialect.name, port, room: game.booking.room };
    const spectators = await startSpectators();
    const samples = { joins: [] as number[], acknowledgements: [] as number[], lags: [] as number[] };
    let joiningCpuMs = 0;
    for (let wave = 0; wave < WAVES; wave++) {
      await spectators.order({ leave: true });
      await sleep(1000);
      const joined = new AbortController();
      setTimeout(() => joined.abort(), LONGEST_PLAY_MS).unref();
      const { result, cpuMs } = await metered([pid], () =>
        Promise.all([
          spectators.order(join).finally(() => joined.abort()),
          pace([game], MOVES_PER_SECOND, joined.signal),
        ]),
      );
      await spectators.order({ hear: game.played });
      samples.joins.push(...result[0]);
      samples.acknowledgements.push(...result[1].acknowledgements);
      samples.lags.push(...result[1].lags);
      joiningCpuMs += cpuMs[0];
    }
    const watched = await metered([pid], async () => {
      for (let move = 0; move < WATCHED_MOVES; move++) {
        await game.move();
        await spectators.order({ hear: game.played });
      }
    });
    spectators.stop();
    game.drop();

    return {
      ...spread('A spectator is in', samples.joins),
      'Server CPU a spectator, moves meanwhile included, µs': (1000 * joiningCpuMs) / (WAVES * size),
      'Moves meanwhile': samples.acknowledgements.length,
      'Their acknowledgement, median ms': quantile(samples.acknowledgements, 0.5),
      'Their acknowledgement, worst ms': quantile(samples.acknowledgements, 1),
      'Driver lag, worst ms': quantile(samples.lags, 1),
      'Server CPU a delivery afterwards, µs': (1000 * watched.cpuMs[0]) / (WATCHED_MOVES * size),
    };
  });
}
