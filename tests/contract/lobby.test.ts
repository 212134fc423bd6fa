import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject({ flags: ['--match-bot-offer-ms', '500'] });
const listed = async () => (await api.all('/api/rooms?limit=100', 'rooms')).map(({ room }) => room);

describe('the list of rooms', () => {
  test('is paged, newest first', async () => {
    const host = await api.guest();
    const rooms: string[] = [];
    for (let i = 0; i < 35; i++) rooms.unshift(await host.createRoom());
    expect((await api.get('/api/rooms')).rooms.map(({ room }) => room)).toEqual(rooms.slice(0, 30));
    expect((await api.all('/api/rooms?limit=8', 'rooms')).slice(0, 35).map(({ room }) => room)).toEqual(
      rooms,
    );
  });

  test.each(['limit=0', 'limit=101', 'limit=many', 'after=%27nonsense'])('refuses ?%s', async (query) => {
    expect(await api.refusal('GET', `/api/rooms?${query}`)).toBe('400 bad_message');
  });

  test('leaves out unlisted rooms, whose codes are long', async () => {
    const room = await (await api.guest()).createRoom({ listed: false });
    expect(room).toMatch(/^\d{16}$/);
    expect(await listed()).not.toContain(room);
    expect((await (await api.guest()).join(room)).seat).toBe(1);
  });

  test('drops a room whose game has ended, until the rematch', async () => {
    const table = await Table.open(api);
    await table.winAs();
    await expect.poll(listed).not.toContain(table.room);
    await table.agree('rematch');
    await expect.poll(listed).toContain(table.room);
  });

  test('comes live on the lobby socket', async () => {
    const lobby = await api.lobby();
    await lobby.next('lobby');
    await lobby.sync();
    const clock = { per_move_ms: 600_000 };
    const { room, host, guest } = await Table.open(api, {
      rule: 'renju',
      opening: 'swap2',
      rated: true,
      clock,
    });
    await api.watch(room);
    const { rooms } = await lobby.next(
      'lobby',
      ({ rooms }) => rooms[0]?.room === room && rooms[0].spectators === 1,
    );
    expect(rooms[0]).toEqual({
      room,
      status: 'playing',
      rule: 'renju',
      size: 15,
      opening: 'swap2',
      rated: true,
      clock,
      spectators: 1,
      seats: [host, guest].map(({ id, name }) => ({ id, name, bot: null })),
    });
  });
});

describe('quick match', () => {
  async function seek(rule: string, known?) {
    const player = known ?? (await api.guest());
    const lobby = await api.lobby();
    await lobby.act({ type: 'seek', token: player.token, rule });
    return { player, lobby };
  }

  test('seats two seekers of one rule in a rated room', async () => {
    const [one, otherRule, two] = [await seek('renju'), await seek('caro'), await seek('renju')];
    const { room } = await one.lobby.next('matched');
    expect((await two.lobby.next('matched')).room).toBe(room);
    const sockets = [await one.player.join(room), await two.player.join(room)];
    expect(sockets.map(({ seat }) => seat).sort()).toEqual([0, 1]);
    await sockets[1].until(() => sockets[1].game.status !== 'waiting');
    expect(sockets[1].state).toMatchObject({
      settings: { rule: 'renju', size: 15, rated: true, clock: { initial_ms: 600_000, increment_ms: 5000 } },
      game: { status: 'playing', rated: true },
    });
    await otherRule.lobby.act({ type: 'cancel' });
    expect(otherRule.lobby.received('matched')).toEqual([]);
  });

  test('offers a bot after a wait, and goes on looking', async () => {
    const early = await seek('standard');
    // The level that is rated nearest to a new player's 1500.
    expect((await early.lobby.next('bot_offer')).level).toBe(4);
    const late = await seek('standard');
    expect(await early.lobby.next('matched')).toEqual(await late.lobby.next('matched'));
  });

  test('pairs nobody with themselves, nor with someone who cancelled or left', async () => {
    await (await seek('freestyle')).lobby.act({ type: 'cancel' });
    await (await seek('freestyle')).lobby.close();
    const first = await seek('freestyle');
    const second = await seek('freestyle', first.player);
    await second.lobby.next('bot_offer');
    expect([first, second].flatMap(({ lobby }) => lobby.received('matched'))).toEqual([]);
  });

  test('needs a known token and rule', async () => {
    const lobby = await api.lobby();
    expect(await lobby.attempt({ type: 'seek', token: 'unknown', rule: 'renju' })).toBe('unauthorized');
    expect(await lobby.attempt({ type: 'seek', token: (await api.guest()).token, rule: 'chess' })).toBe(
      'bad_message',
    );
    expect(await lobby.attempt({ type: 'resign' })).toBe('bad_message');
  });
});
