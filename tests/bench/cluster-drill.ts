// Loses nodes and PostgreSQL behind the real proxy, under load, and times how long games pause.
// Usage: tsx tests/bench/cluster-drill.ts [--games 200] [--think-ms 250]
// The driver and the proxy share the cores, so with many more games this times their TLS handshakes.
import { parseArgs } from 'node:util';
import { drill } from '../cluster/support/drill';
import { quantile } from './figures';

/** Within which a killed node's players must be playing again. */
const TARGET_MS = 5000;

const { values } = parseArgs({ options: { games: { type: 'string' }, 'think-ms': { type: 'string' } } });
const [games, thinkMs] = [Number(values.games ?? 200), Number(values['think-ms'] ?? 250)];
process.once('SIGINT', () => process.exit(130));

const { pauses, faults, acknowledged, stored, refusals } = await drill({ games, thinkMs, calmMs: 3000 });

function summary(times: { ms: number }[]) {
  if (times.length === 0) return '';
  const [median, most] = [0.5, 1].map((share) =>
    Math.round(
      quantile(
        times.map(({ ms }) => ms),
        share,
      ),
    ),
  );
  return `${times.length} games: ${median} / ${most}`;
}

console.log(`${games} games, each with a spectator, and about ${thinkMs} ms of thought before a move.`);
console.log('Milliseconds from a fault until both players have moved again, median / most:');
console.table(
  Object.entries(pauses).map(([fault, times]) => ({
    fault,
    'lost a socket': summary(times.filter(({ cutOff }) => cutOff)),
    'kept theirs': summary(times.filter(({ cutOff }) => !cutOff)),
  })),
);
console.log(`${acknowledged} moves acknowledged, ${stored} stored; refusals: ${JSON.stringify(refusals)}`);
console.log(`${faults.length} moves lost or histories that differ`, ...faults.slice(0, 10));
const slowest = Math.round(Math.max(...pauses.kill.map(({ ms }) => ms)));
console.log(`After the kill every game went on within ${slowest} ms; the target is ${TARGET_MS}.`);
if (faults.length > 0 || slowest > TARGET_MS) process.exitCode = 1;
