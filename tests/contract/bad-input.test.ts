import { describe, expect, test } from 'vitest';
import { Api } from '../support/api';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const server = sharedSubject();
const { api } = server;
const nested = '['.repeat(1000) + ']'.repeat(1000);

describe('on a socket', () => {
  test('each malformed message gets an error, and the room is as it was', async () => {
    const { a, room } = await Table.open(api);
    const move = (fields) => a.stamp({ type: 'move', at: 'h8', ...fields });
    const malformed = [
      '',
      '{',
      'null',
      '[]',
      '7',
      '{}',
      nested,
      `{"type":"ping","extra":${nested}}`,
      '{"type":"chat","text":"\\ud83d"}',
      { type: 7 },
      { type: 'dance' },
      { type: 'ping', id: 'one' },
      { type: 'ping', id: 1.5 },
      ...[undefined, null, 7, [7, 7], '', 'h', '8', 'h8h9', 'h-1', '五8'].map((at) => move({ at })),
      ...[undefined, null, '1', 1.5, -1, 1e30].map((seq) => move({ seq })),
      move({ think_ms: -1 }),
      move({ think_ms: 'long' }),
      { type: 'offer', what: 'tea' },
      { type: 'answer', what: 'draw', accept: 'yes' },
      { type: 'chat' },
      { type: 'chat', text: 7 },
      a.stamp({ type: 'choose', choice: 'red' }),
      a.stamp({ type: 'declare', count: 2.5 }),
      a.stamp({ type: 'propose', points: 'h8' }),
      { type: 'add_bot', level: 11 },
      { type: 'give_seat', seat: 2, player: 'x' },
      { type: 'remove' },
      { type: 'set_chat', open: 0 },
      { type: 'review', moves: [], marks: [{ at: 'h8', kind: 'star' }] },
    ];
    for (const message of malformed) {
      a.send(message);
      expect.soft((await a.next('error')).code, JSON.stringify(message).slice(0, 80)).toBe('bad_message');
    }
    expect(await api.get(`/api/rooms/${room}`)).toEqual(a.state);
    expect(await a.tryMove('h8')).toBe('ok');
  });

  test('an error carries the id, and unknown fields are ignored', async () => {
    const { a } = await Table.open(api);
    expect(await a.attempt({ type: 'dance' })).toBe('bad_message');
    expect(await a.attempt(a.stamp({ type: 'move', at: 'h8', flourish: true }))).toBe('ok');
  });

  test('a number that would wrap to a real point or seq is refused', async () => {
    const { a } = await Table.open(api);
    expect(await a.tryMove(`h${2 ** 32 + 8}`)).toMatch(/^(bad_message|off_board)$/);
    expect(await a.attempt({ type: 'move', at: 'h8', seq: 2 ** 32 + a.state.seq })).toMatch(
      /^(bad_message|stale)$/,
    );
  });

  test('nothing acts before a join, and a second join changes no seat', async () => {
    const table = await Table.open(api);
    const socket = await api.open(table.room);
    expect(await socket.attempt({ type: 'resign' })).toMatch(/^(bad_message|not_seated)$/);
    expect(await table.a.attempt({ type: 'join', as: 'player', token: table.guest.token })).toMatch(
      /^(bad_message|not_allowed)$/,
    );
    expect([table.a.seat, table.a.game.status]).toEqual([0, 'playing']);
  });

  test('a message in fragments, cut inside a character, arrives whole', async () => {
    const { a, b } = await Table.open(api);
    const bytes = Buffer.from('{"type":"chat","text":"好棋"}');
    a.ws.send(bytes.subarray(0, 24), { binary: false, fin: false });
    a.ws.ping();
    a.ws.send(bytes.subarray(24), { binary: false, fin: true });
    expect((await b.next('chat')).text).toBe('好棋');
  });

  test('a message of 4 KiB is within the limit', async () => {
    const { a } = await Table.open(api);
    a.send('{"type":"chat","text":"fits"}'.padEnd(4096));
    expect((await a.next('chat')).text).toBe('fits');
  });

  test.each([
    [1002, 'an unmasked frame', '{}', { mask: false }],
    [1003, 'a binary frame', Buffer.from('{}'), { binary: true }],
    [1007, 'bad UTF-8', Buffer.from([0x22, 0xff, 0x22]), { binary: false }],
    [1009, 'an oversized message', 'x'.repeat(100_000), {}],
  ])('it closes with %i after %s, and the seat is kept', async (code, _fault, data, options) => {
    const table = await Table.open(api);
    table.a.ws.send(data, options);
    expect(await table.a.closed()).toBe(code);
    await table.connect();
    expect(await table.a.tryMove('h8')).toBe('ok');
  });
});

describe('over HTTP', () => {
  test.each([
    '{',
    '[]',
    'null',
    '"text"',
    `{"name":"Ana","extra":${nested}}`,
    Buffer.from('{"name":"\xff"}', 'latin1'),
  ])('a malformed body is refused (%#)', async (body) => {
    expect(await api.refusal('POST', '/api/players', body)).toBe('400 bad_message');
  });

  test('an oversized body is refused before it is sent', async () => {
    const { status, body } = await api.request('POST', '/api/records', '', { 'content-length': 2 ** 30 });
    expect([status, body.code]).toEqual([413, 'too_large']);
  });

  test.each([
    'GET /api/me',
    'POST /api/me',
    'DELETE /api/me',
    'GET /api/me/export',
    'POST /api/me/password',
    'POST /api/accounts',
    'DELETE /api/sessions',
    'DELETE /api/sessions/current',
    'POST /api/rooms',
  ])('%s needs a known token', async (route) => {
    const [method, path] = route.split(' ');
    for (const client of [api, new Api(server, 'unknown')]) {
      expect(await client.refusal(method, path, method === 'POST' ? {} : undefined)).toBe('401 unauthorized');
    }
  });

  test('a token in the URL counts for nothing', async () => {
    expect(await api.refusal('GET', `/api/me?token=${(await api.guest()).token}`)).toBe('401 unauthorized');
  });

  test.each([
    '/api/nothing',
    '/api/players/nobody',
    '/api/players/nobody/games',
    '/api/players/nobody/opponents',
    '/api/games/none',
    '/api/games/none.sgf',
    '/api/records/game.exe?moves=h8',
  ])('%s is not found', async (path) => {
    expect(await api.refusal('GET', path)).toBe('404 not_found');
  });

  test.each([
    '/api/games/%ff%fe',
    "/api/players/'%20OR%201=1--",
    '/api/rooms/%00',
    '/api/leaderboard?rule=%ff',
    '/api/rooms?after=%',
  ])('%s gets a well-formed refusal', async (path) => {
    expect(await api.refusal('GET', path)).toMatch(/^40[04] /);
  });
});
