import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();

async function withSpectator(settings = {}) {
  const table = await Table.open(api, settings);
  const visitor = await api.guest('Bo');
  return { table, visitor, watching: await visitor.watch(table.room) };
}

describe('a seat', () => {
  test('that is free can be taken by a spectator with a token', async () => {
    const host = await api.guest();
    const room = await host.createRoom();
    await host.join(room);
    const [anonymous, named] = [await api.watch(room), await (await api.guest()).watch(room)];
    expect(await anonymous.attempt({ type: 'sit' })).toBe('unauthorized');
    await named.act({ type: 'sit' });
    await named.until(() => named.game.status !== 'waiting');
    expect([named.seat, named.game.status]).toEqual([1, 'playing']);
    expect(await (await (await api.guest()).watch(room)).attempt({ type: 'sit' })).toBe('not_allowed');
  });

  test('can be left after the game, and the room waits for the next player', async () => {
    const { table, visitor, watching } = await withSpectator();
    expect(await table.b.attempt({ type: 'leave' })).toBe('not_allowed');
    const first = await table.winAs();
    await table.b.act({ type: 'leave' });
    expect(table.b.seat).toBeNull();
    expect(table.b.state).toMatchObject({ seats: [{ name: '小明' }, null], game: { status: 'waiting' } });

    await watching.act({ type: 'sit' });
    expect(watching.state).toMatchObject({
      seats: [{}, { id: visitor.id }],
      score: { wins: [0, 0] },
      game: { status: 'playing', moves: [] },
    });
    expect(watching.game.id).not.toBe(first);
  });
});

describe('the host', () => {
  test('alone seats bots and people, removes them and closes the chat', async () => {
    const { table, visitor, watching } = await withSpectator();
    await table.winAs();
    const commands = [
      { type: 'add_bot', level: 1 },
      { type: 'give_seat', seat: 0, player: visitor.id },
      { type: 'remove', player: table.host.id },
      { type: 'set_chat', open: false },
    ];
    for (const socket of [table.b, watching]) {
      for (const command of commands) expect(await socket.attempt(command), command.type).toBe('not_host');
    }
  });

  test('seats a bot in a free seat only', async () => {
    const host = await api.guest();
    const socket = await host.join(await host.createRoom());
    await socket.act({ type: 'add_bot', level: 2, style: 'defensive' });
    expect(socket.state).toMatchObject({ seats: [{}, { id: null, bot: 2 }], game: { status: 'playing' } });
    expect(await socket.attempt({ type: 'add_bot', level: 2 })).toBe('not_allowed');
  });

  test("passes the loser's seat to a spectator between games, and the score starts again", async () => {
    const { table, visitor, watching } = await withSpectator();
    const pass = { type: 'give_seat', seat: 1, player: visitor.id };
    expect(await table.a.attempt(pass)).toBe('not_allowed');
    await table.winAs();
    const absent = await api.guest();
    expect(await table.a.attempt({ ...pass, player: absent.id })).toMatch(/^not_(allowed|found)$/);

    await table.a.act(pass);
    await Promise.all([table.sync(), watching.sync()]);
    expect([watching.seat, table.b.seat]).toEqual([1, null]);
    expect(watching.state).toMatchObject({ score: { wins: [0, 0] }, game: { status: 'playing', moves: [] } });
    expect(await table.b.attempt({ type: 'resign' })).toBe('not_seated');
  });

  test('stays the host after giving away their own seat', async () => {
    const { table, visitor } = await withSpectator();
    await table.winAs(table.b);
    await table.a.act({ type: 'give_seat', seat: 0, player: visitor.id });
    expect([table.a.seat, table.a.state.host]).toEqual([null, table.host.id]);
    expect(await table.a.attempt({ type: 'set_chat', open: false })).toBe('ok');
  });

  test('removes a spectator for good', async () => {
    const { table, visitor, watching } = await withSpectator();
    await table.a.act({ type: 'remove', player: visitor.id });
    expect(await watching.closed()).toBe(4003);
    for (const as of ['player', 'spectator']) {
      expect(await (await api.open(table.room)).attempt({ type: 'join', as, token: visitor.token })).toBe(
        'removed',
      );
    }
  });

  test('removes a player who is not there, but no id that is nobody', async () => {
    const [{ a, room }, absent] = [await Table.open(api), await api.guest()];
    const { seq } = await api.get(`/api/rooms/${room}`);
    expect(await a.attempt({ type: 'remove', player: 'invented' })).toBe('not_found');
    expect((await api.get(`/api/rooms/${room}`)).seq).toBe(seq);
    await a.act({ type: 'remove', player: absent.id });
    await expect.poll(() => absent.watch(room).catch(String)).toMatch(/refused: removed/);
  });

  test('removes an opponent, who loses, but not during a rated game', async () => {
    const rated = await Table.open(api, { rated: true });
    expect(await rated.a.attempt({ type: 'remove', player: rated.guest.id })).toBe('not_allowed');

    const table = await Table.open(api);
    await table.play('h8 i9');
    await table.a.act({ type: 'remove', player: table.guest.id });
    expect((await table.a.next('ended')).result).toMatchObject({ winner: 'black', reason: 'abandoned' });
    expect(await table.b.closed()).toBe(4003);
    expect(table.a.state.seats[1]).toBeNull();
  });
});

describe('a transfer code', () => {
  async function askForCode(socket) {
    await socket.act({ type: 'transfer' });
    return socket.next('transfer');
  }

  test("moves the seat and the host's powers to another phone, and leaves the old one watching", async () => {
    const table = await Table.open(api, { rated: true });
    const { code, url, expires_ms } = await askForCode(table.a);
    expect(url).toMatch(new RegExp(`/r/${table.room}#seat=${code}$`));
    expect(expires_ms).toBe(120_000);
    const phone = await api.guest('Borrowed');
    const moved = await phone.join(table.room, { transfer: code });
    await table.sync();

    expect([moved.seat, table.a.seat]).toEqual([0, null]);
    expect(table.b.received('transfer')).toEqual([]);
    expect(table.b.state.seats[0]).toMatchObject({ id: table.host.id, name: '小明' });
    expect(await table.a.tryMove('h8')).toBe('not_seated');
    expect((await table.host.join(table.room)).seat).toBeNull();
    await moved.act({ type: 'set_chat', open: false });

    table.a = await phone.join(table.room);
    await table.winAs();
    expect(await table.host.get('/api/me')).toMatchObject({ wins: 1, ratings: { freestyle: { games: 1 } } });
    expect((await phone.get('/api/me')).wins).toBe(0);
  });

  test('works once, and only in its own room', async () => {
    const [table, other] = [await Table.open(api), await Table.open(api)];
    const { code } = await askForCode(table.b);
    const redeem = async (room, transfer) =>
      (await api.open(room)).attempt({
        type: 'join',
        as: 'player',
        token: (await api.guest()).token,
        transfer,
      });
    expect(await redeem(other.room, code)).toBe('not_found');
    expect(await redeem(table.room, 'made-up')).toBe('not_found');
    expect(await redeem(table.room, code)).toBe('ok');
    expect(await redeem(table.room, code)).toBe('not_found');
  });

  test('does not give the opponent both seats', async () => {
    const table = await Table.open(api);
    const { code } = await askForCode(table.a);
    const socket = await api.open(table.room);
    await socket.attempt({ type: 'join', as: 'player', token: table.guest.token, transfer: code });
    await table.sync();
    expect([table.a.seat, table.b.seat]).toEqual([0, 1]);
  });

  test('is not for spectators', async () => {
    const { watching } = await withSpectator();
    expect(await watching.attempt({ type: 'transfer' })).toBe('not_seated');
  });
});
