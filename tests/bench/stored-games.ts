// Start-up and the common reads, with ten thousand stored games beside a million.
// Usage: npx tsx tests/bench/stored-games.ts
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { join } from 'node:path';
import { RandomPlayer } from '../support/random-player';
import { Server } from '../support/server';
import { quantile, rounded, timed } from './figures';
import { fillDatabase, playerId } from './fill-database';

const SIZES = [10_000, 1_000_000];
const WAITING_ROOMS = 100;
const STARTS = 21;
const READS = 501;

type Subject = { server: Server; players: number };
const agent = new Agent({ keepAlive: true });
const chance = new RandomPlayer(1);

async function prepare(server: Server, games: number): Promise<Subject> {
  const host = await server.api.guest();
  for (let i = 0; i < WAITING_ROOMS; i++) await host.createRoom();
  await server.terminate();
  const players = fillDatabase(server.data, games);
  const megabytes = statSync(join(server.data, 'gomoku.db')).size / 1e6;
  console.log(`${games} games, ${players} players: ${Math.round(megabytes)} MB`);
  return { server, players };
}

/** The lobby drops a room in which nobody waits, so these have their host in them. */
async function fillLobby({ server }: Subject): Promise<void> {
  const host = await server.api.guest();
  for (let i = 0; i < WAITING_ROOMS; i++) await host.join(await host.createRoom());
}

async function timeStartUp({ server }: Subject): Promise<number> {
  await server.terminate();
  return timed(() => server.restart().then(() => server.api.get('/api/rooms')));
}

/** Times a request until its last byte, on a connection that stays open, and leaves the reply unparsed. */
const timeRead =
  (path: string) =>
  ({ server, players }: Subject) => {
    const url = server.url + path.replace('ID', playerId(1 + chance.below(players)));
    return timed(async () => {
      const [reply] = await once(get(url, { agent }), 'response');
      if (reply.statusCode !== 200) throw new Error(`${url} gave ${reply.statusCode}`);
      await once(reply.resume(), 'end');
    });
  };

/** Alternates between the two servers, so that both meet the same noise. */
async function compare(subjects: Subject[], times: number, measure: (subject: Subject) => Promise<number>) {
  const samples = subjects.map((): number[] => []);
  for (let i = 0; i < times; i++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await measure(subject));
  }
  const [small, large] = samples.map((each) => quantile(each, 0.5));
  return {
    '10,000 games, ms': rounded(small),
    '1,000,000 games, ms': rounded(large),
    ratio: rounded(large / small),
  };
}

const servers = await Promise.all(SIZES.map(() => Server.start()));
try {
  const subjects: Subject[] = [];
  for (const [index, games] of SIZES.entries()) subjects.push(await prepare(servers[index], games));
  const startUp = await compare(subjects, STARTS, timeStartUp);
  for (const subject of subjects) await fillLobby(subject);
  console.table({
    'start-up': startUp,
    'health, for scale': await compare(subjects, READS, timeRead('/healthz')),
    lobby: await compare(subjects, READS, timeRead('/api/rooms')),
    profile: await compare(subjects, READS, timeRead('/api/players/ID')),
    history: await compare(subjects, READS, timeRead('/api/players/ID/games')),
    'head to head': await compare(subjects, READS, timeRead('/api/players/ID/opponents')),
    leaderboard: await compare(subjects, READS, timeRead('/api/leaderboard?rule=freestyle')),
  });
} finally {
  await Promise.all(servers.map((server) => server.stop()));
}
