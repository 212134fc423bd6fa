// One address cannot take all of a queue, of the rooms or of the memory.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Api } from '../support/api';
import { ownServer } from '../support/fixtures';
import { allPoints } from '../support/points';
import type { Server } from '../support/server';
import { Table } from '../support/table';
import { times } from '../support/times';
import { stallStore } from './hardships';

const guarded = (...flags: string[]) => ownServer({ rateLimits: true, flags });
const statusOf = async (api: Api, method: string, path: string, body?: unknown) =>
  (await api.request(method, path, body)).status;

describe('while one address has more than its share', () => {
  test.each([
    ['password', '/api/sessions', { name: 'Ana', password: 'password' }, 201],
    ['import', '/api/records', '(;GM[4]SZ[15];B[hh];W[ii])'.repeat(1000), 200],
  ])('of the %s queue, another is served every time', async (what, path, body, served) => {
    const server = await ownServer({ flags: [`--max-${what}-queue`, '4', '--password-threads', '1'] });
    await server.api.account('Ana', 'password');
    const greedy = new Set<number>();
    let going = true;
    const flood = times(12, async () => {
      while (going) greedy.add(await statusOf(server.from(2), 'POST', path, body));
    });
    const modest: number[] = [];
    try {
      await expect.poll(() => greedy).toContain(503);
      while (modest.length < 2) modest.push(await statusOf(server.from(3), 'POST', path, body));
    } finally {
      going = false;
      await flood;
    }
    expect(modest).toEqual([served, served]);
    expect(greedy).toEqual(new Set([served, 503]));
  });

  test("of the writer's queue, another's move waits its turn and is stored", async () => {
    const server = await guarded('--max-store-queue', '8');
    const table = await Table.open(server.from(3));
    const release = await stallStore(server);
    const flood = Array.from({ length: 20 }, () => statusOf(server.from(2), 'POST', '/api/players', {}));
    expect(await Promise.race(flood)).toBe(503);
    const move = table.a.tryMove('h8');
    await table.a.sync();
    release();
    expect(await move).toBe('ok');
    expect(new Set(await Promise.all(flood))).toEqual(new Set([201, 503]));
  });

  test("of the searches, another's hint is given", async () => {
    const server = await guarded('--max-search-queue', '8');
    const table = await Table.open(server.from(3), { hints: true });
    const games: string[] = [];
    while (games.length < 12) games.push(await (await Table.open(server.api)).winAs());
    const flood = games.map((id) => statusOf(server.from(2), 'GET', `/api/games/${id}/analysis`));
    await Promise.race(flood);
    await table.a.act({ type: 'hint' });
    await table.a.next('hint');
    for (const status of await Promise.all(flood)) expect([200, 503]).toContain(status);
  });
});

test('`max_address_rooms` counts the rooms that an address brought into memory, and not those that were there', async () => {
  const server = await guarded('--max-address-rooms', '2');
  const [hoarder, other] = [await server.from(2).guest(), await server.from(3).guest()];
  const rooms = await times(3, () => other.createRoom());
  for (const room of rooms.slice(0, 2)) await hoarder.watch(room);
  expect(await hoarder.refusal('GET', `/api/rooms/${rooms[2]}`)).toBe('429 rate_limited');
  expect(await hoarder.refusal('POST', '/api/rooms', {})).toBe('429 rate_limited');
  await other.join(rooms[2]);
  expect((await hoarder.join(rooms[2])).seat).toBe(1);
});

describe('`max_buffer_bytes`', () => {
  const BUFFER = 2 << 20;
  const record = (bytes: number) => 'h8i9'.padEnd(bytes);

  /** Sends all but the last byte of a body. */
  async function beginUpload({ port }: Server, bytes: number) {
    const connection = connect({ port, host: '127.0.0.1', localAddress: '127.0.0.2' });
    onTestFinished(() => void connection.destroy());
    await once(connection.on('error', () => {}).resume(), 'connect');
    connection.write(`POST /api/records HTTP/1.1\r\nContent-Length: ${bytes}\r\n\r\n${record(bytes - 1)}`);
    return connection;
  }

  test('refuses more large bodies from an address that holds its share, until it lets go', async () => {
    const server = await guarded('--max-buffer-bytes', `${BUFFER}`);
    const upload = (host: number, bytes: number) =>
      statusOf(server.from(host), 'POST', '/api/records', record(bytes));
    const held = await times(6, () => beginUpload(server, BUFFER / 8));
    await expect.poll(() => upload(2, 20_000)).toBe(429);
    expect([await upload(2, 4000), await upload(3, BUFFER / 8)]).toEqual([200, 200]);
    for (const connection of held) connection.destroy();
    await expect.poll(() => upload(2, 20_000)).toBe(200);
    for (let count = 0; count < 10; count++) expect(await upload(2, BUFFER / 8)).toBe(200);
  });

  test('closes a stalled reader that is within its own limit', async () => {
    const flags = ['--max-buffer-bytes', `${BUFFER}`, '--max-unsent-bytes', `${100 * BUFFER}`];
    const { api } = await ownServer({ flags });
    const table = await Table.open(api);
    await table.winAs();
    const { a, b: stalled } = table;
    const marks = allPoints(15).map(({ at }) => ({ at, kind: 'circle' }));
    stalled.ws.pause();
    for (let sent = 0; (await api.metric('gomoku_slow_readers_closed_total')) === 0; sent += 20) {
      expect(sent).toBeLessThan(5000);
      for (let board = 0; board < 20; board++) await a.act({ type: 'review', moves: [], marks });
    }
    await a.sync();
    stalled.ws.resume();
    expect(await stalled.closed()).toBe(1013);
  });
});

test('`password_threads` is how many threads hash', async () => {
  const threadsWith = async (count: number) => {
    const { pid } = await ownServer({ flags: ['--password-threads', `${count}`] });
    return readdirSync(`/proc/${pid}/task`).length;
  };
  expect((await threadsWith(3)) - (await threadsWith(1))).toBe(2);
});

test("one address that uses up a room's chat does not silence a spectator at another", async () => {
  const server = await guarded('--room-chats-per-minute', '12');
  const { room } = await Table.open(server.api);
  const [troll, fan] = [await server.from(2).guest(), await server.from(3).guest()];
  const [noisy, quiet] = [await troll.watch(room), await fan.watch(room)];
  const line = { type: 'chat', text: 'hello' };
  expect(await times(14, () => noisy.attempt(line))).toContain('rate_limited');
  expect(await quiet.attempt(line)).toBe('ok');
});

test("a player who uses up a room's review cannot keep the host from taking over", async () => {
  const table = await Table.open((await guarded('--room-reviews-per-minute', '3')).api);
  await table.winAs();
  const step = { type: 'review', moves: ['h8'] };
  expect(await times(4, () => table.b.attempt(step))).toContain('rate_limited');
  expect(await table.a.attempt(step)).toBe('ok');
});

test("a classmate who fills the address's share of the passwords does not keep a known device out", async () => {
  const server = await guarded(
    '--max-password-queue',
    '20',
    '--password-threads',
    '1',
    '--wrong-passwords-per-minute',
    '100',
  );
  const school = server.from(2);
  const [owner, rival] = ['Ana', 'Bo'].map((name) => ({
    name,
    password: 'password',
    device_key: name.repeat(10),
  }));
  for (const account of [owner, rival]) await (await school.guest()).post('/api/accounts', account);
  const refusals = new Set<number>();
  let going = true;
  const flood = times(16, async () => {
    while (going) refusals.add(await statusOf(school, 'POST', '/api/sessions', rival));
  });
  try {
    await expect.poll(() => refusals).toContain(503);
    expect(await statusOf(school, 'POST', '/api/sessions', owner)).toBe(201);
  } finally {
    going = false;
    await flood;
  }
});
