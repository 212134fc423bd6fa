// Our server, with its durable store, beside a Socket.IO room server with none. scripts/bench runs it.
import { readOptions } from '../options';
import { type Figures, printMachine, report } from '../report';
import { type Contender, contenders, gomoku } from './contenders';
import { measureCrowd } from './crowd';
import { measureMoves } from './moves';
import { measureReconnect } from './reconnect';

const PARTS = { moves, reconnect, crowd };

const options = readOptions(
  'scripts/bench [moves] [reconnect] [crowd]',
  { games: 8000, rate: 5000, seconds: 30, clients: 10_000, spectators: 2000 },
  Object.keys(PARTS),
);

async function each(measure: (contender: Contender) => Promise<Figures>, suffix = '') {
  const runs: Record<string, Figures> = {};
  for (const contender of contenders) runs[contender.name + suffix] = await measure(contender);
  return runs;
}

async function moves(): Promise<void> {
  const { games, rate, seconds } = options;
  const at = (count: number) => each((one) => measureMoves(one, count, rate, seconds), `, ${count} games`);
  report(`${rate} moves offered a second, for ${seconds} s`, {
    ...(await at(Math.ceil(games / 10))),
    ...(await at(games)),
  });
}

async function reconnect(): Promise<void> {
  const { clients } = options;
  report(`${clients} players reconnect at once`, {
    ...(await each((one) => measureReconnect(one, clients, false))),
    'gomoku, after a kill': await measureReconnect(gomoku, clients, true),
  });
}

async function crowd(): Promise<void> {
  const { spectators } = options;
  report(
    `${spectators} spectators join one room at once`,
    await each((one) => measureCrowd(one, spectators)),
  );
}

printMachine();
for (const [name, run] of Object.entries(PARTS)) {
  if (options.words.length === 0 || options.words.includes(name)) await run();
}
