// A private room's short code, and the limit that keeps it from being guessed.
import { describe, expect, test } from 'vitest';
import { Api } from '../support/api';
import { ownServer, sharedServer } from '../support/fixtures';
import { codesOf, lobbyOf } from '../support/observing';
import { Table } from '../support/table';

const SHORT = { listed: false, short_code: true };
const wrongCode = (index: number) => `${1e9 + index}`;

describe('a short code', () => {
  const { api } = sharedServer();

  test('has ten digits that follow no order, and opens a room that is not in the lobby', async () => {
    const table = await Table.open(api, SHORT);
    await table.play('h8 i9');
    const rooms = [table.room];
    while (rooms.length < 40) rooms.push(await table.host.createRoom(SHORT));
    for (const room of rooms) expect(room).toMatch(/^\d{10}$/);
    for (let place = 0; place < 10; place++)
      expect(new Set(rooms.map((room) => room[place])).size).toBeGreaterThan(4);
    expect(codesOf(await lobbyOf(api))).toEqual([]);
  });

  test('is refused for a listed room', async () => {
    const { status, body } = await (await api.guest()).request('POST', '/api/rooms', { short_code: true });
    expect([status, body.code, body.message]).toEqual([
      400,
      'bad_settings',
      expect.stringContaining('listed'),
    ]);
  });
});

describe('wrong codes', () => {
  const limited = (most: number) =>
    ownServer({ rateLimits: true, flags: ['--address-wrong-codes-per-minute', `${most}`] });
  const join = async (api: Api, room: string, as = 'spectator') =>
    (await api.open(room)).attempt({ type: 'join', as, token: api.token });

  test('stop at twenty by default, however many are sent at once', async () => {
    const { api } = await ownServer({ rateLimits: true });
    const outcomes = await Promise.all(
      Array.from({ length: 60 }, (_, index) => api.refusal('GET', `/api/rooms/${wrongCode(index)}`)),
    );
    const told = outcomes.filter((outcome) => outcome === '404 no_such_room').length;
    expect(new Set(outcomes)).toEqual(new Set(['404 no_such_room', '429 rate_limited']));
    // One more is allowed for each three seconds that the burst took.
    expect(told).toBeGreaterThanOrEqual(20);
    expect(told).toBeLessThanOrEqual(22);
  });

  test('are counted on every way in, and then a right code is refused like a wrong one', async () => {
    const { api } = await limited(4);
    const [host, stranger] = [await api.guest(), await api.guest()];
    const room = await host.createRoom(SHORT);
    const ways = async (code: string) => [
      await api.refusal('GET', `/api/rooms/${code}`),
      await api.refusal('GET', `/api/rooms/${code}/invite`),
      await stranger.refusal('DELETE', `/api/rooms/${code}`),
      await join(stranger, code, 'player'),
    ];
    expect(await ways(wrongCode(0))).toEqual([...Array(3).fill('404 no_such_room'), 'no_such_room']);
    const refused = [...Array(3).fill('429 rate_limited'), 'rate_limited'];
    expect([await ways(wrongCode(1)), await ways(room)]).toEqual([refused, refused]);
    expect(await join(api, room)).toBe('rate_limited');

    const page = async (code: string) => {
      const { status, text } = await api.request('GET', `/r/${code}`);
      return [status, text.replaceAll(code, 'CODE')];
    };
    expect(await page(room)).toEqual(await page(wrongCode(2)));
  });

  test("shut out neither a room's own players, nor other codes, nor other addresses", async () => {
    const server = await limited(1);
    const { api } = server;
    const table = await Table.open(api, SHORT);
    const others = [await table.host.createRoom(), await table.host.createRoom({ listed: false })];
    for (let i = 0; i < 5; i++) await api.get(`/api/rooms/${table.room}`);
    expect(await api.refusal('GET', `/api/rooms/${wrongCode(0)}`)).toBe('404 no_such_room');
    expect(await api.refusal('GET', `/api/rooms/${table.room}`)).toBe('429 rate_limited');

    expect((await table.guest.get(`/api/rooms/${table.room}`)).room).toBe(table.room);
    await table.connect();
    await table.play('h8 i9');
    for (const room of others) expect((await api.get(`/api/rooms/${room}`)).room).toBe(room);
    const elsewhere = new Api({
      port: server.port,
      violations: server.violations,
      localAddress: '127.0.0.2',
    });
    expect((await elsewhere.get(`/api/rooms/${table.room}`)).room).toBe(table.room);
  });
});
