import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ownServer } from '../support/fixtures';
import type { Server } from '../support/server';
import { Table } from '../support/table';
import { lowerLimit, stallStore } from './hardships';

/** Shorter than the time that it takes to call a store stalled. */
const CLOCK_MS = 2000;

const fillDisk = async (server: Server) => lowerLimit(server, 'fsize', 0);
const health = async ({ api }: Server) => (await api.request('GET', '/healthz')).status;

test.each([
  ['a full disk', fillDisk],
  ['a stalled store', stallStore],
])('%s refuses moves, runs out no clock, and play resumes by itself', async (_fault, breakStore) => {
  const server = await ownServer();
  const untimed = await Table.open(server.api);
  const timed = await Table.open(server.api, { clock: { per_move_ms: CLOCK_MS } });
  await timed.play('h8');

  const mend = await breakStore(server);
  const began = performance.now();
  const refused = timed.b.tryMove('i9');
  await expect.poll(() => health(server)).toBe(503);
  expect(await untimed.a.tryMove('h8')).toBe('unavailable');
  expect(await server.api.refusal('POST', '/api/players', {})).toBe('503 unavailable');
  expect(await refused).toBe('unavailable');
  await untimed.a.act({ type: 'chat', phrase: 'oops' });
  // The outage must outlast the clock.
  await sleep(Math.max(0, began + CLOCK_MS + 500 - performance.now()));
  expect((await server.api.get(`/api/rooms/${timed.room}`)).game.moves).toEqual(['h8']);

  mend();
  await expect.poll(() => health(server)).toBe(200);
  expect(await timed.b.tryMove('i9')).toBe('ok');
  await untimed.play('g7');
  expect(await server.api.metric('gomoku_store_failures_total')).toBeGreaterThan(0);

  await server.restart();
  await Promise.all([timed.connect(), untimed.connect()]);
  expect([timed.a.game.moves, untimed.a.game.moves]).toEqual([['h8', 'i9'], ['g7']]);
});

test('a win that a full disk refused is told to nobody, and rated once when it is played again', async () => {
  const server = await ownServer();
  const table = await Table.open(server.api, { rated: true });
  await table.play('d8 d9 e8 e9 f8 f9 g8 g9');

  const mend = await fillDisk(server);
  expect(await table.a.tryMove('h8')).toBe('unavailable');
  await table.sync();
  expect([table.b.game.status, table.b.game.moves.length]).toEqual(['playing', 8]);
  expect((await table.host.get('/api/me')).wins).toBe(0);

  mend();
  await expect.poll(() => health(server)).toBe(200);
  await table.a.move('h8');
  expect(await table.host.get('/api/me')).toMatchObject({ wins: 1, ratings: { freestyle: { games: 1 } } });
});

test('a bot that a full disk kept from its seat sits down and plays afterwards', async () => {
  const server = await ownServer({ flags: ['--bot-time-ms', '300'] });
  const player = await server.api.guest();
  const room = await player.createRoom({ color: 'white', bot: { level: 1, after_ms: 1000 } });
  const socket = await player.join(room);

  const mend = await fillDisk(server);
  await expect.poll(() => health(server)).toBe(503);
  mend();
  await socket.until(() => socket.myTurn, "the bot's move");
  expect(socket.game.moves).toHaveLength(1);
});
