// Rooms, guests and sockets come and go at a steady rate, and the server's memory must stay flat.
// `scripts/bench churn` runs it.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '../../support/server';
import { quantile } from '../figures';
import { cpuMs, memoryKib } from '../load/usage';
import { readOptions } from '../options';
import { VISITS } from './visits';

const EXPIRY_S = 20;
/**
 * How much more anonymous memory the last third may hold than the middle one. The first third is left out:
 * SQLite's page cache grows for the first 6,500 visits or so.
 */
const MOST_GROWTH_KIB = 512;

const { minutes, rate } = readOptions('scripts/bench churn', { minutes: 15, rate: 25 });

const settings = {
  'room-expiry-s': EXPIRY_S,
  'guest-expiry-s': EXPIRY_S,
  'search-memory-mb': 1,
  'trusted-proxies': '127.0.0.1',
  'address-requests-per-minute': 1_000_000,
  'address-rooms-per-minute': 1_000_000,
};
const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
const server = await Server.start({ rateLimits: true, flags });
const { api, pid } = server;
const descriptors = () => readdirSync(`/proc/${pid}/fd`).length;

/** Gives how many visits there were. */
async function visit(stop: AbortSignal): Promise<number> {
  const underWay = new Set<Promise<unknown>>();
  const failures: Error[] = [];
  let count = 0;
  for (const started = performance.now(); !stop.aborted && failures.length === 0; count++) {
    const one = VISITS[count % VISITS.length](api).catch((error) => failures.push(error));
    underWay.add(one);
    void one.then(() => underWay.delete(one));
    await sleep(Math.max(0, started + (1000 * count) / rate - performance.now()));
  }
  await Promise.all(underWay);
  if (failures.length > 0) throw failures[0];
  return count;
}

/** Once a second. */
async function sample(stop: AbortSignal) {
  const samples = [];
  const started = performance.now();
  for (let minute = 0; !stop.aborted; await sleep(1000)) {
    const memory = memoryKib(pid);
    if (performance.now() - started >= minute * 60_000) {
      console.log(
        `minute ${minute++}: ${memory.anonymous} KiB anonymous, ${memory.mapped} KiB ` +
          `mapped, ${await api.metric('gomoku_rooms')} rooms, ${descriptors()} descriptors`,
      );
    }
    samples.push(memory);
  }
  return samples;
}

/** Nothing may be left of the visitors once their rooms have had time to expire. */
async function checkEmptied(descriptorsAtFirst: number): Promise<void> {
  const left = async () => ({
    descriptors: Math.max(0, descriptors() - descriptorsAtFirst),
    rooms: await api.metric('gomoku_rooms'),
    listed: (await api.get('/api/rooms')).rooms.length,
  });
  let found;
  for (let waited = 0; waited < 3 * EXPIRY_S; waited++) {
    await sleep(1000);
    found = await left();
    if (Object.values(found).every((count) => count === 0)) return;
  }
  assert.fail(`the server still holds ${JSON.stringify(found)}`);
}

try {
  const descriptorsAtFirst = descriptors();
  const stop = AbortSignal.timeout(Math.round(minutes * 60_000));
  const [visits, samples] = await Promise.all([visit(stop), sample(stop)]);
  const share = cpuMs(pid) / (minutes * 60_000);
  const games = await api.metric('gomoku_games_finished_total');
  console.log(`${visits} visits and ${games} finished games, on ${Math.round(100 * share)}% of a core`);

  const third = Math.floor(samples.length / 3);
  const medians = (kind: 'anonymous' | 'mapped') =>
    [samples.slice(third, 2 * third), samples.slice(2 * third)].map((part) =>
      quantile(
        part.map((memory) => memory[kind]),
        0.5,
      ),
    );
  const [middle, last] = medians('anonymous');
  console.log(`Medians of the middle and last thirds: anonymous ${middle} and ${last} KiB`);
  console.log(`Mapped pages of the program and the growing database: ${medians('mapped').join(' and ')} KiB`);
  assert(last - middle <= MOST_GROWTH_KIB, `memory grew by more than ${MOST_GROWTH_KIB} KiB`);
  await checkEmptied(descriptorsAtFirst);
  console.log('Memory stayed flat, and no room or descriptor was left behind.');
} finally {
  await server.stop();
}
