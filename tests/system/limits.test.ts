import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import type { Api, Player } from '../support/api';
import { runSql } from '../support/database';
import { ownServer } from '../support/fixtures';
import { position } from '../support/points';
import { BLACK_WINS, Table } from '../support/table';
import { times } from '../support/times';
import { stallStore } from './hardships';

const guarded = async (...flags: string[]) => (await ownServer({ rateLimits: true, flags })).api;

/** Repeats an attempt until the server refuses it for its rate, and gives how many came before that. */
async function countUntilLimited(most: number, attempt: (index: number) => Promise<string>): Promise<number> {
  for (let index = 0; index < most; index++)
    if ((await attempt(index)).endsWith('rate_limited')) return index;
  throw new Error(`${most} attempts met no limit`);
}

describe('the default limits', () => {
  /** A first visit: the page, and every file that its service worker keeps. */
  async function loadPage(api: Api): Promise<void> {
    const files = new Set((await api.get('/sw.js')).match(/\/assets\/[\w.-]+/g) as string[]);
    expect(files.size).toBeGreaterThan(2);
    for (const path of ['/', ...files, '/api/server'])
      expect((await api.request('GET', path, undefined, { 'accept-encoding': 'gzip' })).status).toBe(200);
  }

  async function arrive(api: Api, index: number): Promise<Player> {
    await loadPage(api);
    const pupil = await api.account(`Pupil ${index}`, 'password');
    await pupil.lobby();
    // A room of their own that nobody joins.
    await pupil.get(`/api/rooms/${await pupil.createRoom()}/invite`);
    return pupil;
  }

  async function playAndReview(table: Table): Promise<void> {
    const { a, b, host, guest } = table;
    for (const phrase of ['hello', 'good_luck', 'thinking', 'oops', 'good_move', 'your_turn'])
      for (const socket of [a, b]) await socket.act({ type: 'chat', phrase });
    await table.play(BLACK_WINS.slice(0, -' h8'.length));
    for (let hint = 0; hint < 5; hint++) {
      await a.act({ type: 'hint' });
      await a.next('hint');
    }
    await table.play('h8');
    for (const pupil of [host, guest]) {
      // As many pages as a game of 64 moves has, each of a position that costs nothing to search.
      for (let page = 0; page < 8; page++) await pupil.get(`/api/games/${a.game.id}/analysis?after=8`);
      await pupil.post('/api/records', await pupil.get(`/api/games/${a.game.id}.sgf`));
      await pupil.get('/api/leaderboard?among=friends');
    }
    await table.agree('rematch');
  }

  test('let sixty pupils behind one address rush through a whole lesson', async () => {
    const api = await guarded();
    const pupils = await times(60, (index) => arrive(api, index));
    const tables = await times(30, (index) =>
      Table.open(api, { hints: true }, { host: pupils[index], guest: pupils[30 + index] }),
    );
    await Promise.all(tables.map(playAndReview));
    // The Wi-Fi drops three times. The server has not yet noticed that the old sockets are dead.
    for (const moves of ['h8 i9', 'g7 f6', 'k10 k11']) {
      await Promise.all(tables.map((table) => table.connect().then(() => table.play(moves))));
    }
    await Promise.all(pupils.map((pupil) => pupil.watch(tables[0].room)));
    await times(10, (index) => api.signIn(pupils[index].name, 'password'));

    expect(await api.metric('gomoku_moves_total')).toBe(30 * (9 + 6));
    expect(await api.get('/metrics')).not.toMatch(/^gomoku_refusals_total\S+ [1-9]/m);
  });

  test("stop a flood of chat, and not the opponent's game", async () => {
    const { a, b } = await Table.open(await guarded(), { color: 'white' });
    const allowed = await countUntilLimited(100, (index) => a.attempt({ type: 'chat', text: `${index}` }));
    await b.move('h8');
    expect(allowed).toBeGreaterThanOrEqual(3);
    expect(b.received('chat')).toHaveLength(allowed);
  });

  test('stop a flood of messages, each of which still gets its answer', async () => {
    const { a } = await Table.open(await guarded());
    const ids = Array.from({ length: 2000 }, (_, index) => 100 + index);
    for (const id of ids) a.send({ type: 'ping', id });
    await a.until(() => a.messages.at(-1)!.id === ids.at(-1));
    const answers = a.messages.filter(({ id }) => id >= 100);
    expect(answers.map(({ id }) => id)).toEqual(ids);
    expect(new Set(answers.map(({ type, code }) => code ?? type))).toEqual(new Set(['ok', 'rate_limited']));
  });

  test('stop a flood of hints, and count only those given', async () => {
    const { a } = await Table.open(await guarded(), { hints: true });
    const allowed = await countUntilLimited(100, () => a.attempt({ type: 'hint' }));
    expect(a.state.seats[0].hints_used).toBe(allowed);
  });

  test('stop one player from opening rooms without end', async () => {
    const api = await guarded();
    const host = await api.guest();
    expect(await countUntilLimited(200, () => host.refusal('POST', '/api/rooms', {}))).toBeGreaterThanOrEqual(
      5,
    );
    expect(await (await api.guest()).createRoom()).toMatch(/^\d+$/);
  });

  test('stop the guessing of a password', async () => {
    const api = await guarded();
    await api.account('Careful', 'the real one');
    const guess = (index) =>
      api.refusal('POST', '/api/sessions', {
        name: index % 2 ? 'Careful' : 'CAREFUL',
        password: `guess ${index}`,
      });
    expect(await countUntilLimited(30, guess)).toBeGreaterThanOrEqual(3);
  });
});

describe('a limit that the host has set', () => {
  test.each([
    ['analyses', 'GET', '/api/games/GAME/analysis?limit=1', undefined],
    ['imports', 'POST', '/api/records', 'h8i9'],
  ])('stops a flood of %s', async (what, method, path, body) => {
    const api = await guarded(`--address-${what}-per-minute`, '2');
    const game = await (await Table.open(api)).winAs();
    expect(await countUntilLimited(4, () => api.refusal(method, path.replace('GAME', game), body))).toBe(2);
  });

  test.each([
    ['guests', (api: Api) => api.refusal('POST', '/api/players', {})],
    ['rooms', async (api: Api) => (await api.guest()).refusal('POST', '/api/rooms', {})],
    [
      'passwords',
      async (api: Api, index: number) =>
        (await api.guest()).refusal('POST', '/api/accounts', { name: `Ana ${index}`, password: 'password' }),
    ],
  ])('counts the %s of all the players at an address', async (what, attempt) => {
    const api = await guarded(`--address-${what}-per-minute`, '2');
    expect(await countUntilLimited(4, (index) => attempt(api, index))).toBe(2);
  });

  test("counts the chat of all a room's spectators, and not its players' or another room's", async () => {
    const api = await guarded('--room-chats-per-minute', '2');
    const [table, other] = [await Table.open(api), await Table.open(api)];
    const line = { type: 'chat', phrase: 'hello' };
    const newcomerSays = async (room: string) => (await (await api.guest()).watch(room)).attempt(line);
    await table.a.act(line);
    expect(await countUntilLimited(4, () => newcomerSays(table.room))).toBe(2);
    expect([await table.b.attempt(line), await newcomerSays(other.room)]).toEqual(['ok', 'ok']);
    expect(table.b.received('chat')).toHaveLength(4);
  });

  test("counts a room's reviews on all its sockets, and still lets the leader stop", async () => {
    const table = await Table.open(await guarded('--room-reviews-per-minute', '2'));
    await table.winAs();
    const show = async () =>
      (await table.host.join(table.room)).attempt({ type: 'review', moves: [], marks: [] });
    expect(await countUntilLimited(4, show)).toBe(2);
    await table.a.act({ type: 'review', stop: true });
    await table.b.next('review', ({ leader }) => leader === null);
  });

  test('stops the guessing of room codes, over HTTP and on sockets', async () => {
    const api = await guarded('--address-requests-per-minute', '2');
    expect(await countUntilLimited(4, (index) => api.refusal('GET', `/api/rooms/${1e15 + index}`))).toBe(2);
    await expect(api.open(`${1e15}`)).rejects.toThrow(/429/);
  });

  test.each([
    ['from a trusted proxy', ['--trusted-proxies', '127.0.0.1'], 201],
    ['from nobody else', [], 429],
  ])('takes a forwarded address %s', async (_whom, flags, status) => {
    const api = await guarded('--address-guests-per-minute', '1', ...flags);
    const signUp = async (address) =>
      (await api.request('POST', '/api/players', { name: 'Ana' }, { 'x-forwarded-for': address })).status;
    expect([await signUp('192.0.2.1'), await signUp('192.0.2.1'), await signUp('192.0.2.2')]).toEqual([
      201,
      429,
      status,
    ]);
  });

  test('believes only what the proxies added to a forwarded address, and counts a /64 as one', async () => {
    const api = await guarded(
      '--address-guests-per-minute',
      '1',
      '--trusted-proxies',
      '127.0.0.1,10.0.0.0/8',
    );
    const signUp = async (hops: string) =>
      (await api.request('POST', '/api/players', {}, { 'x-forwarded-for': hops })).status;
    expect(await signUp('192.0.2.1')).toBe(201);
    expect(await signUp('192.0.2.9, 192.0.2.1')).toBe(429);
    expect(await signUp('192.0.2.1, 10.1.2.3')).toBe(429);
    expect(await signUp('2001:db8:0:1::1')).toBe(201);
    expect(await signUp('2001:db8:0:1::2')).toBe(429);
    expect(await signUp('2001:db8:0:2::1')).toBe(201);
  });

  test.each([
    ['--max-connections', '503 unavailable'],
    ['--max-address-connections', '429 rate_limited'],
  ])('refuses a connection past %s, until another closes', async (flag, refusal) => {
    const api = await guarded(flag, '2');
    const [first, second] = [await api.lobby(), await api.lobby()];
    expect(await api.refusal('GET', '/api/rooms')).toBe(refusal);
    await expect(api.lobby()).rejects.toThrow(refusal.slice(0, 3));
    await first.sync();
    await second.close();
    await expect.poll(async () => (await api.request('GET', '/api/rooms')).status).toBe(200);
  });

  test('caps rooms and spectators, and still lets a player back in', async () => {
    const api = await guarded('--max-rooms', '1', '--max-spectators', '1');
    const table = await Table.open(api);
    expect(await table.guest.refusal('POST', '/api/rooms', {})).toBe('503 unavailable');
    await api.watch(table.room);
    await expect(api.watch(table.room)).rejects.toThrow(/refused: unavailable/);
    expect((await table.guest.join(table.room)).seat).toBe(1);
  });

  test('admits each size up to its limit, and refuses the next', async () => {
    const api = await guarded(
      ...['--max-message-bytes', '5000', '--max-body-bytes', '6000', '--max-json-bytes', '1000'],
      ...['--max-header-bytes', '1024', '--max-nesting', '3'],
      ...['--max-chat-length', '5'],
    );
    const { a } = await Table.open(api);
    const outcome = async (path: string, body: unknown, headers = {}) => {
      const reply = await api.request('POST', path, body, headers);
      return reply.status < 300 ? 'ok' : reply.body.code;
    };
    const limits: [string, number, (size: number) => Promise<string>][] = [
      ['body', 6000, (size) => outcome('/api/records', 'h8i9'.padEnd(size))],
      ['JSON', 1000, (size) => outcome('/api/players', '{}'.padEnd(size))],
      ['name', 24, (size) => outcome('/api/players', { name: '明'.repeat(size) })],
      ['chat', 5, (size) => a.attempt({ type: 'chat', text: '好'.repeat(size) })],
    ];
    for (const [what, most, attempt] of limits)
      expect.soft([await attempt(most), await attempt(most + 1)], what).toEqual(['ok', 'too_large']);
    expect(await outcome('/api/players', {}, { cookie: 'x'.repeat(512) })).toBe('ok');
    expect(await outcome('/api/players', {}, { cookie: 'x'.repeat(1024) })).toBe('too_large');
    expect(await outcome('/api/players', '{"extra":[[1]]}')).toBe('ok');
    expect(await outcome('/api/players', '{"extra":[[[1]]]}')).toBe('bad_message');

    a.send('{"type":"chat","text":"fits"}'.padEnd(5000));
    await a.next('chat', ({ text }) => text === 'fits');
    a.send('{"type":"ping"}'.padEnd(5001));
    expect(await a.closed()).toBe(1009);
  });
});

describe('a full queue', () => {
  test.each([
    ['--max-socket-queue', '1', 'rate_limited'],
    ['--max-room-queue', '1', 'unavailable'],
    ['--max-store-queue', '4', 'unavailable'],
  ])('at %s refuses at once, and what was waiting still happens', async (flag, size, code) => {
    const server = await ownServer({ rateLimits: true, flags: [flag, size] });
    const tables: Table[] = [];
    while (tables.length < 5) tables.push(await Table.open(server.api));
    const [{ a, b }, ...others] = tables;
    const release = await stallStore(server);
    const waiting = a.tryMove('h8');
    await a.sync();
    const crowding = {
      '--max-socket-queue': () => [a.tryMove('h8'), a.tryMove('h8')],
      '--max-room-queue': () => [b.tryMove('i9')],
      '--max-store-queue': () => others.map((table) => table.a.tryMove('h8')),
    }[flag]!();
    expect(await Promise.race(crowding)).toBe(code);
    expect(await server.api.get('/healthz')).toEqual({ status: 'ok' });
    release();
    expect(await waiting).toBe('ok');
    await Promise.all(crowding);
  });

  test("of a socket's bytes refuses at once, long before it has too many messages", async () => {
    const server = await ownServer({ rateLimits: true });
    const { a } = await Table.open(server.api);
    const release = await stallStore(server);
    const waiting = a.tryMove('h8');
    const large = Array.from({ length: 8 }, () => a.attempt({ type: 'withdraw', padding: 'x'.repeat(8000) }));
    expect(await Promise.all(large.slice(4))).toEqual(Array(4).fill('rate_limited'));
    release();
    expect(await waiting).toBe('ok');
    expect(await Promise.all(large.slice(0, 4))).toEqual(Array(4).fill('ok'));
  });

  test('of searches refuses hints and analysis, and counts no hint', async () => {
    const api = await guarded('--max-search-queue', '1', '--bot-time-ms', '60000');
    const table = await Table.open(api, { hints: true });
    const game = await (await Table.open(api)).winAs();
    await (await table.host.playBot(10, position('h8 j9', 'i9 g8'))).move('h10');
    await expect.poll(() => api.metric('gomoku_search_queue')).toBe(1);
    expect(await api.refusal('GET', `/api/games/${game}/analysis`)).toBe('503 unavailable');
    expect(await table.a.attempt({ type: 'hint' })).toBe('unavailable');
    expect(table.a.state.seats[0].hints_used).toBe(0);
  });

  test.each([
    ['password', '/api/sessions', { name: 'Ana', password: 'password' }, 201],
    ['import', '/api/records', '(;GM[4]SZ[15];B[hh];W[ii])'.repeat(1000), 200],
  ])('of %ss refuses some of a burst, and serves the rest', async (what, path, body, status) => {
    const { api } = await ownServer({ flags: [`--max-${what}-queue`, '1'] });
    await api.account('Ana', 'password');
    const burst = () => times(8, async () => (await api.request('POST', path, body)).status);
    await expect.poll(async () => new Set(await burst())).toEqual(new Set([status, 503]));
  });
});

describe('a client that takes too long', () => {
  test.each([
    ['sends nothing', '', ''],
    ['drips its headers', 'GET /healthz HTTP/1.1\r\n', 'X-Drip: 1\r\n'],
    ['drips its body', 'POST /api/records HTTP/1.1\r\nContent-Length: 100000\r\n\r\n', ' '],
  ])('is closed if it %s, while others are served', async (_how, head, drop) => {
    const api = await guarded('--request-timeout-ms', '200');
    const connection = connect(api.endpoint.port, '127.0.0.1').on('error', () => {});
    connection.resume().write(head);
    expect(await api.get('/healthz')).toEqual({ status: 'ok' });
    // At one drop for each look, the test's patience ends long before any limit of size is met.
    await expect.poll(() => connection.destroyed || void connection.write(drop)).toBe(true);
  });

  test('is closed with 1013 if it never joins', async () => {
    const api = await guarded('--join-timeout-s', '1');
    const table = await Table.open(api);
    expect(await (await api.open(table.room)).closed()).toBe(1013);
    await table.play('h8 i9');
  });

  test('is dropped if it answers no ping, and keeps its seat', async () => {
    const api = await guarded('--silence-timeout-s', '3');
    const table = await Table.open(api);
    await table.a.next('presence', ({ away_ms }) => away_ms.every((away) => away === null));
    table.b.ws.pause();
    await table.a.until(() => table.a.received('presence').at(-1)!.away_ms[1] !== null);
    await table.a.move('h8');
    expect((await table.guest.join(table.room)).myTurn).toBe(true);
  });
});

test('a reader that stalls is closed with a reason, misses nothing before that, and resumes', async () => {
  const { api } = await ownServer();
  const table = await Table.open(api);
  const { a, b: stalled } = table;
  await a.next('presence', ({ away_ms }) => away_ms.every((away) => away === null));
  stalled.ws.pause();
  for (let sent = 0; (await api.metric('gomoku_slow_readers_closed_total')) === 0;) {
    expect(sent).toBeLessThan(60_000);
    // No more at once than may wait on one socket, or a busy server would refuse some.
    const line = () => ({ type: 'chat', text: `${sent++} ${'😀'.repeat(190)}` });
    for (let i = 0; i < 29; i++) a.send(line());
    await a.act(line());
  }
  await a.move('h8');

  const closing = once(stalled.ws, 'close');
  stalled.ws.resume();
  expect((await closing).map(String)).toEqual(['1013', expect.stringContaining('join again')]);
  const numbers = stalled.received('chat').map(({ text }) => parseInt(text));
  expect(numbers.length).toBeGreaterThan(0);
  expect(numbers).toEqual(numbers.map((_, index) => index));
  const resumed = await table.guest.join(table.room);
  expect(resumed.game.moves).toEqual(['h8']);
  await resumed.move('i9');
});

test('a room remembers a thousand removals, and takes no more', async () => {
  const server = await ownServer();
  const { a, room } = await Table.open(server.api);
  const last = await server.api.guest();
  const ids = Array.from({ length: 1000 }, (_, index) => 1000 + index);
  const rows = ids.map((id) => `(${id}, 'Heckler', 0)`);
  runSql(server.data, `INSERT INTO players (id, name, created_at) VALUES ${rows}`);
  for (let from = 0; from < ids.length; from += 50)
    await times(50, (index) => a.act({ type: 'remove', player: ids[from + index].toString(36) }));
  expect(await a.attempt({ type: 'remove', player: last.id })).toBe('not_allowed');
  expect((await last.watch(room)).seat).toBeNull();
});
