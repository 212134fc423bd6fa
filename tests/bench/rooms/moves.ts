// What a move and a room cost, and how soon a move is acknowledged, at one offered load.
import { Game } from '../load/game';
import { pace } from '../load/pace';
import { memoryKib, metered } from '../load/usage';
import { type Figures, spread } from '../report';
import { type Contender, against } from './contenders';

/** Time for a JIT to compile. */
const WARM_UP_MS = 5000;

export function measureMoves(contender: Contender, count: number, rate: number, seconds: number) {
  return against(contender, async ({ pid, port }): Promise<Figures> => {
    const empty = memoryKib(pid);
    const games = await Game.openMany(contender.dialect, count, () => [port, port]);
    const seated = memoryKib(pid);
    await pace(games, rate, AbortSignal.timeout(WARM_UP_MS));
    const { result, cpuMs, elapsedMs } = await metered([pid, process.pid], () =>
      pace(games, rate, AbortSignal.timeout(seconds * 1000)),
    );
    const played = memoryKib(pid);
    for (const game of games) game.drop();

    const moves = result.acknowledgements.length;
    return {
      'Moves acknowledged a second': (1000 * moves) / elapsedMs,
      'Server CPU a move, µs': (1000 * cpuMs[0]) / moves,
      ...spread('Acknowledgement', result.acknowledgements),
      'Memory a room and its two sockets, KiB': (seated.anonymous - empty.anonymous) / count,
      'Anonymous memory at the end, MiB': played.anonymous / 1024,
      'Mapped files at the end, MiB': played.mapped / 1024,
      'Driver CPU a move, µs': (1000 * cpuMs[1]) / moves,
      ...spread('Driver lag', result.lags),
    };
  });
}
