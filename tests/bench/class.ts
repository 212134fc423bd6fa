// A class behind one address registers in the same instant, on a server with its default limits.
import { runSql } from '../support/database';
import { Server } from '../support/server';
import { median, quantile, timed } from './figures';
import { BEHIND_PROXY, Caller } from './load/caller';
import { atOnce } from './load/lanes';
import { memoryKib } from './load/usage';
import { readOptions } from './options';
import { printMachine, printTable, range, verdict } from './report';
import { onDisk } from './store-folder';

const MOST_SECONDS = 6;
/** Release 1.0's. A cheaper hash would meet the target for nothing. */
const COST = '$argon2id$v=19$m=65536,t=2,p=1$';

const { pupils, runs } = readOptions('scripts/bench class', { pupils: 60, runs: 5 });

async function register(data: string) {
  const server = await Server.start({ data, rateLimits: true, flags: BEHIND_PROXY });
  try {
    const school = new Caller(server.port, '192.0.2.1');
    const waitsMs = await atOnce(pupils, (index) =>
      timed(async () => {
        const pupil = await school.guest();
        await pupil.json('/api/accounts', { name: `Pupil ${index}`, password: `password ${index}` });
      }),
    );
    const peakMib = memoryKib(server.pid).peak / 1024;
    const hashed = Number(runSql(data, `SELECT count(*) FROM players WHERE password LIKE '${COST}%'`));
    if (hashed !== pupils) throw new Error(`${hashed} of ${pupils} passwords were hashed as ${COST}`);
    return { last: quantile(waitsMs, 1) / 1000, middle: median(waitsMs) / 1000, peakMib };
  } finally {
    await server.stop();
  }
}

printMachine();
const results: Awaited<ReturnType<typeof register>>[] = [];
while (results.length < runs) results.push(await onDisk(register));
const [last, middle, peak] = (['last', 'middle', 'peakMib'] as const).map((key) =>
  results.map((run) => run[key]),
);
printTable(`${pupils} pupils register at once; ${runs} runs`, [
  ['', 'Median', 'Range', 'Target'],
  [
    'All are in after, s',
    median(last),
    range(last),
    `at most ${MOST_SECONDS}: ${verdict(median(last) <= MOST_SECONDS)}`,
  ],
  ['Half are in after, s', median(middle), range(middle), ''],
  ["The server's peak memory, MiB", median(peak), range(peak), ''],
]);
