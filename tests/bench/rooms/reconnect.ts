// Every player loses their socket in mid-game, and all come back in the same instant.
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from '../figures';
import { Game } from '../load/game';
import { metered } from '../load/usage';
import { type Figures, spread } from '../report';
import { type Contender, against } from './contenders';

const MOVES_BEFORE = 4;
/** The web client's first pause before it tries again. */
const RETRY_MS = 300;
const MOST_ATTEMPTS = 5;

/** Gives how many attempts the network failed. What the server refuses or has lost throws. */
async function comeBack(game: Game, seat: number): Promise<number> {
  for (let failures = 0; ; failures++) {
    try {
      await game.join(seat);
      return failures;
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall || failures + 1 === MOST_ATTEMPTS) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** With `killed`, the cause is the server's death, and every room must be loaded from the store. */
export function measureReconnect(contender: Contender, clients: number, killed: boolean) {
  return against(contender, async (server): Promise<Figures> => {
    const games = await Game.openMany(contender.dialect, clients / 2, () => [server.port, server.port]);
    const moveEverywhere = () => Promise.all(games.map((game) => game.move()));
    for (let move = 0; move < MOVES_BEFORE; move++) await moveEverywhere();
    for (const game of games) game.drop();
    // The sockets' ends are not part of the figures.
    await (killed ? server.restart!() : sleep(2000));

    const started = performance.now();
    const { result, cpuMs } = await metered([server.pid, process.pid], () =>
      Promise.all(
        games.flatMap((game) =>
          [0, 1].map(async (seat) => ({
            failures: await comeBack(game, seat),
            ms: performance.now() - started,
          })),
        ),
      ),
    );
    await moveEverywhere();
    for (const game of games) game.drop();

    const times = result.map(({ ms }) => ms);
    return {
      ...spread('Back in the seat', times),
      'All back, ms': quantile(times, 1),
      'Failed attempts': result.reduce((sum, { failures }) => sum + failures, 0),
      'Server CPU a client, µs': (1000 * cpuMs[0]) / clients,
      'Driver CPU a client, µs': (1000 * cpuMs[1]) / clients,
    };
  });
}
