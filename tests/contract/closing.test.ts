// A host closes a room, and the lobby shows only rooms that can be played or watched.
import { describe, expect, test } from 'vitest';
import { NO_RESULTS, absence, codesOf, lobbyOf, resultsOf } from '../support/observing';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const listed = async () => codesOf(await lobbyOf(api));

describe.concurrent('a closed room', () => {
  test.each(['socket', 'HTTP'])('closed by %s can be read and watched, and seats nobody', async (way) => {
    const host = await api.guest();
    const room = await host.createRoom();
    const a = await host.join(room);
    expect(a.state).toMatchObject({ closed: false, origin: 'casual' });
    await (way === 'socket' ? a.act({ type: 'close' }) : host.delete(`/api/rooms/${room}`));
    await a.until(() => a.state.closed);

    expect(await listed()).not.toContain(room);
    expect(await host.myRooms()).toEqual([]);
    expect((await api.get(`/api/rooms/${room}`)).closed).toBe(true);
    const late = await (await api.guest()).join(room);
    expect([late.seat, await late.attempt({ type: 'sit' })]).toEqual([null, 'not_allowed']);
    expect(await a.attempt({ type: 'add_bot', level: 1 })).toBe('not_allowed');
    expect(await host.delete(`/api/rooms/${room}`)).toEqual({});
  });

  test('keeps its last game on show, drops the offer of a rematch and takes no other', async () => {
    const table = await Table.open(api);
    await table.winAs();
    await table.b.offer('rematch');
    await table.a.act({ type: 'close' });
    await table.sync();
    expect(table.b.state).toMatchObject({ closed: true, offer: null, game: { moves: ['h8', 'i9'] } });
    expect(await table.b.attempt({ type: 'offer', what: 'rematch' })).toBe('not_allowed');
  });

  test('starts no game when its players come', async () => {
    const [host, friend] = [await api.guest(), await api.guest()];
    const room = await host.createRoom();
    const b = await friend.join(room);
    await host.delete(`/api/rooms/${room}`);
    await host.join(room);
    await b.next('presence', ({ away_ms }) => away_ms.every((ms) => ms === null));
    expect((await api.get(`/api/rooms/${room}`)).game.status).toBe('waiting');
  });
});

describe.concurrent('closing', () => {
  test('is for the host alone', async () => {
    const { b, guest, host, room } = await Table.open(api);
    expect(await b.attempt({ type: 'close' })).toBe('not_host');
    expect(await (await api.watch(room)).attempt({ type: 'close' })).toBe('not_host');
    expect(await guest.refusal('DELETE', `/api/rooms/${room}`)).toBe('403 not_host');
    expect(await api.refusal('DELETE', `/api/rooms/${room}`)).toBe('401 unauthorized');
    for (const absent of ['0000000000', 'words'])
      expect(await host.refusal('DELETE', `/api/rooms/${absent}`)).toBe('404 no_such_room');
  });

  test('aborts a game that does not count yet', async () => {
    const table = await Table.open(api, { rated: true });
    await table.play('h8');
    await table.host.delete(`/api/rooms/${table.room}`);
    expect(await table.b.next('ended')).toMatchObject({ result: { reason: 'aborted' }, counted: false });
    await table.b.until(() => table.b.state.closed);
    expect(await resultsOf(api, table.guest)).toEqual(NO_RESULTS);
  });

  test('is no way out of a game that counts', async () => {
    const table = await Table.open(api);
    await table.play('h8 i9');
    expect(await table.a.attempt({ type: 'close' })).toBe('not_allowed');
    expect(await table.host.refusal('DELETE', `/api/rooms/${table.room}`)).toBe('403 not_allowed');
  });
});

describe.concurrent('the lobby', () => {
  test('drops a room that its host has left, and shows it again when they return', async ({ expect }) => {
    const host = await api.guest();
    const [left, kept] = [await host.createRoom(), await host.createRoom()];
    const [socket] = [await host.join(left), await host.join(kept)];
    expect(await listed()).toEqual(expect.arrayContaining([left, kept]));
    await socket.close();
    // A new room is shown for 30 s in any case.
    await expect.poll(listed, { timeout: 45_000, interval: 500 }).not.toContain(left);
    expect(await listed()).toContain(kept);
    await host.join(left);
    await expect.poll(listed).toContain(left);
  });

  test('leaves out a waiting room with no free seat', async ({ expect }) => {
    const host = await api.guest();
    const room = await host.createRoom();
    await (await api.guest()).join(room);
    await absence(api, room, 0);
    expect(await listed()).not.toContain(room);
    await host.join(room);
    await expect.poll(listed).toContain(room);
  });

  test('leaves out a game that both players have left, until one is back', async ({ expect }) => {
    const [left, halfLeft] = [await Table.open(api), await Table.open(api)];
    await halfLeft.a.close();
    await left.a.close();
    await absence(api, left.room, 0);
    await left.b.close();
    await expect.poll(listed).not.toContain(left.room);
    expect(await listed()).toContain(halfLeft.room);
    await left.guest.join(left.room);
    await expect.poll(listed).toContain(left.room);
  });

  test('stops calling a game rated once a move is taken back', async () => {
    const table = await Table.open(api, { rated: true });
    const isRated = async () => (await lobbyOf(api)).find(({ room }) => room === table.room).rated;
    await table.play('h8 i9 g7');
    expect(await isRated()).toBe(true);
    await table.agree('takeback');
    expect(await isRated()).toBe(false);
    await table.a.resign();
    await table.agree('rematch');
    expect(await isRated()).toBe(true);
  });
});

test("the lobby socket's cursor leads to the rest, with no room lost or repeated as others come and go", async () => {
  const host = await api.guest();
  const rooms: string[] = [];
  for (let i = 0; i < 35; i++) rooms.unshift(await host.createRoom());
  const page = await (await api.lobby()).next('lobby', (page) => page.rooms[0]?.room === rooms[0]);
  expect(codesOf(page.rooms)).toEqual(rooms.slice(0, 30));
  await host.createRoom();
  for (const room of [rooms[3], rooms[29], rooms[31]]) await host.delete(`/api/rooms/${room}`);
  const rest = await api.get(`/api/rooms?limit=4&after=${encodeURIComponent(page.next)}`);
  expect(codesOf(rest.rooms)).toEqual([rooms[30], ...rooms.slice(32)]);
});
