// A server with little to do, beside Socket.IO: how soon a move is acknowledged, and what it costs.
import { median } from '../figures';
import { Game } from '../load/game';
import { pace } from '../load/pace';
import { metered, threadCpuMs } from '../load/usage';
import { readOptions } from '../options';
import { type Cell, printMachine, printTable, range, verdict } from '../report';
import { type Contender, against, gomoku, socketIo } from './contenders';

const STEADY_RATE = 5000;
const QUIET_RATE = 500;
const MOST_ACKNOWLEDGEMENT_RATIO = 1.5;
const MOST_CPU_RATIO = 1.1;

const options = readOptions('scripts/bench quiet', { runs: 5, seconds: 5, 'warm-up': 5, games: 800 });

function measure(contender: Contender) {
  return against(contender, async ({ pid, port }) => {
    const games = await Game.openMany(contender.dialect, options.games, () => [port, port]);
    const play = async (rate: number, seconds: number) => {
      const work = () => pace(games, rate, AbortSignal.timeout(Math.round(seconds * 1000)));
      const { result, cpuMs } = await metered([pid], work, threadCpuMs);
      return {
        acknowledgementMs: median(result.acknowledgements),
        lagMs: median(result.lags),
        cpuUs: (1000 * cpuMs[0]) / result.acknowledgements.length,
      };
    };
    await play(STEADY_RATE, options['warm-up']);
    const steady = await play(STEADY_RATE, options.seconds);
    const quiet = await play(QUIET_RATE, options.seconds);
    for (const game of games) game.drop();
    return { steady, quiet };
  });
}

type Run = Awaited<ReturnType<typeof measure>>;

printMachine();
const pairs: { ours: Run; theirs: Run }[] = [];
while (pairs.length < options.runs) {
  pairs.push({ ours: await measure(gomoku), theirs: await measure(socketIo) });
}

function row(title: string, pick: (run: Run) => number, most?: number): Cell[] {
  const ratios = pairs.map(({ ours, theirs }) => pick(ours) / pick(theirs));
  return [
    title,
    median(pairs.map(({ ours }) => pick(ours))),
    median(pairs.map(({ theirs }) => pick(theirs))),
    median(ratios),
    range(ratios),
    most && `at most ${most}: ${verdict(median(ratios) <= most)}`,
  ];
}

printTable(`${options.games} games; medians of ${options.runs} alternated runs of ${options.seconds} s`, [
  ['', gomoku.name, socketIo.name, 'Ratio', 'Range', 'Target'],
  row(
    `Median acknowledgement at ${STEADY_RATE} a second, ms`,
    ({ steady }) => steady.acknowledgementMs,
    MOST_ACKNOWLEDGEMENT_RATIO,
  ),
  row("The driver's own lag in that, ms", ({ steady }) => steady.lagMs),
  row(`CPU a move at ${STEADY_RATE} a second, µs`, ({ steady }) => steady.cpuUs),
  row(`Median acknowledgement at ${QUIET_RATE} a second, ms`, ({ quiet }) => quiet.acknowledgementMs),
  row(`CPU a move at ${QUIET_RATE} a second, µs`, ({ quiet }) => quiet.cpuUs, MOST_CPU_RATIO),
]);
