// Moves a second on PostgreSQL, and what a move and a short game cost the nodes and the database.
// Usage: tsx tests/bench/cluster.ts [--games 1000] [--seconds 6] [--rate 5000] [--nodes 1,2,3]
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Cluster } from '../support/cluster';
import { allPoints } from '../support/points';
import { Postgres, psql } from '../support/postgres';
import { quantile, rounded } from './figures';
import { Client } from './load/client';
import { gomoku } from './load/dialect';
import { Game, SIZE } from './load/game';
import { pace } from './load/pace';
import { cpuMs } from './load/usage';

const SHORT_GAME_MOVES = 30;
const SHORT_GAMES_AT_ONCE = 200;

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { games: text, seconds: text, rate: text, nodes: text } });
const games = Number(values.games ?? 1000);
const durationMs = 1000 * Number(values.seconds ?? 6);
const rate = Number(values.rate ?? 5000);
const sizes = (values.nodes ?? '1,2,3').split(',').map(Number);
process.once('SIGINT', () => process.exit(130));

const postgres = await new Postgres().start();
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Written to the write-ahead log, and held in tables and indexes. */
async function bytesOf({ database }: Cluster): Promise<number[]> {
  const sizes = `SELECT pg_current_wal_insert_lsn() - '0/0', pg_database_size(current_database())`;
  return (await psql(database, sizes)).split('|').map(Number);
}

function databaseCpuMs(): number {
  const { pids } = postgres;
  try {
    return sum(pids.map(cpuMs));
  } catch (error) {
    if (!existsSync(`/proc/${pids[0]}`)) throw error;
    // A child ended meanwhile, and its time has gone to the parent.
    return databaseCpuMs();
  }
}

/** Does the work, which gives a count, and divides its costs by that count. */
async function costOfEach(cluster: Cluster, work: () => Promise<number>) {
  const used = () => [sum(cluster.nodes.map(({ pid }) => cpuMs(pid))), databaseCpuMs(), cpuMs(process.pid)];
  const [bytes, before, started] = [await bytesOf(cluster), used(), performance.now()];
  const count = await work();
  const seconds = (performance.now() - started) / 1000;
  const [nodes, database, driver] = used().map((ms, index) =>
    Math.round((1000 * (ms - before[index])) / count),
  );
  const [wal, kept] = (await bytesOf(cluster)).map((now, index) => Math.round((now - bytes[index]) / count));
  return {
    'a second': Math.round(count / seconds),
    'nodes µs': nodes,
    'database µs': database,
    'driver µs': driver,
    'WAL bytes': wal,
    'kept bytes': kept,
  };
}

/** Each game moves again as soon as it can. Gives the number of moves. */
async function flatOut(open: Game[], stop: AbortSignal): Promise<number> {
  let moves = 0;
  const play = async (game: Game) => {
    for (; !stop.aborted && game.played < SIZE ** 2 - 1; moves++) await game.move();
  };
  await Promise.all(open.map(play));
  return moves;
}

async function shortGame(ports: number[]): Promise<void> {
  const { room, tokens } = await gomoku.book(ports[0], { size: 15 });
  const seats: Client[] = [];
  for (const seat of [0, 1]) seats.push(await Client.join(gomoku, ports[seat], room, tokens[seat]));
  // Two rows of a chessboard's pattern.
  for (const [index, { at }] of allPoints(15).slice(0, SHORT_GAME_MOVES).entries()) {
    const mover = seats[index % 2];
    await mover.until(() => mover.playing && mover.moves === index);
    await mover.request({ type: 'move', seq: mover.seq, at });
  }
  await seats[1].request({ type: 'resign' });
  for (const client of seats) client.drop();
}

async function measure(size: number, split: boolean) {
  const cluster = await new Cluster(size).start(await postgres.newDatabase());
  const portAt = (index: number) => cluster.nodes[index % size].port;
  const portsOf = (index: number): [number, number] => [portAt(index), portAt(index + Number(split))];
  try {
    const open = await Game.openMany(gomoku, games, portsOf);
    await flatOut(open, AbortSignal.timeout(1000));
    let waits: number[] = [];
    const paced = await costOfEach(cluster, async () => {
      waits = (await pace(open, rate, AbortSignal.timeout(durationMs))).acknowledgements;
      return waits.length;
    });
    const most = await costOfEach(cluster, () => flatOut(open, AbortSignal.timeout(durationMs)));
    for (const game of open) game.drop();

    const whole = await costOfEach(cluster, async () => {
      let next = 0;
      const playSome = async () => {
        for (let index = next++; index < games; index = next++) await shortGame(portsOf(index));
      };
      await Promise.all(Array.from({ length: SHORT_GAMES_AT_ONCE }, playSome));
      return games;
    });
    const times = { 'median ms': rounded(quantile(waits, 0.5)), '99% ms': rounded(quantile(waits, 0.99)) };
    return { most, paced: { ...paced, ...times }, whole };
  } finally {
    await cluster.stop();
  }
}

const tables: Record<'most' | 'paced' | 'whole', Record<string, object>> = { most: {}, paced: {}, whole: {} };
for (const size of sizes) {
  for (const split of size > 1 ? [false, true] : [false]) {
    const name = size > 1 ? `${size} nodes, players ${split ? 'apart' : 'together'}` : '1 node';
    console.error(`Measuring ${name}`);
    const { most, paced, whole } = await measure(size, split);
    [tables.most[name], tables.paced[name], tables.whole[name]] = [most, paced, whole];
  }
}
console.log(`A move, with ${games} games that move as fast as they can:`);
console.table(tables.most);
console.log(`A move, with ${rate} offered a second:`);
console.table(tables.paced);
console.log(
  `A whole game: two new guests, a room, two sockets, ${SHORT_GAME_MOVES} moves and a resignation:`,
);
console.table(tables.whole);
