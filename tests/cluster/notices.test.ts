// A player's list of rooms and their notices, on a node that holds none of those rooms.
import { describe, expect, test } from 'vitest';
import { sharedCluster, sharedPostgres } from '../support/fixtures';
import { absence } from '../support/observing';
import type { Socket } from '../support/socket';
import { Table } from '../support/table';
import { splitTable } from './support/tables';

const { nodes } = sharedCluster(sharedPostgres(), 2);
const [here, there] = nodes;
const notice = (socket: Socket, wanted: string) => socket.next('notice', ({ what }) => what === wanted);

describe.concurrent('a player on another node', () => {
  test('is told of a whole visit, and their list agrees with each notice', async () => {
    const [host, friend] = [await here.api.guest('小明'), await here.api.guest('Ana')];
    const far = host.on(there);
    const notices = await far.notices();
    const room = await host.createRoom({ listed: false, color: 'white' });
    await notice(notices, 'changed');
    expect(await far.myRooms()).toMatchObject([{ room, status: 'waiting', seats: [{}, null] }]);

    await friend.join(room);
    expect(await notice(notices, 'opponent_came')).toMatchObject({ room, name: 'Ana' });
    const table = await Table.join(room, host, friend);
    await table.play('h8');
    expect(await notice(notices, 'your_turn')).toMatchObject({ room, name: 'Ana' });
    expect(await far.myRooms()).toMatchObject([{ status: 'playing', your_turn: true }]);
    await table.play('i9');
    await notices.until(() => notices.received('notice').at(-1)!.what === 'their_turn');
    expect(await far.myRooms()).toMatchObject([{ your_turn: false }]);

    await table.b.resign();
    await notices.until(() => notices.received('notice').at(-1)!.what === 'changed');
    expect(await far.myRooms()).toEqual([]);
    await table.b.offer('rematch');
    expect(await notice(notices, 'rematch_offered')).toMatchObject({ room, name: 'Ana' });
  });

  test('is told once, though both nodes hold the room', async () => {
    const table = await splitTable(nodes);
    const devices = await Promise.all(nodes.map((node) => table.guest.on(node).notices()));
    await table.play('h8');
    for (const device of devices) await notice(device, 'your_turn');
    for (const node of nodes) {
      const marker = await table.guest.on(node).createRoom();
      for (const device of devices) await device.next('notice', ({ room }) => room === marker);
    }
    for (const device of devices)
      expect(device.received('notice').filter(({ what }) => what === 'your_turn')).toHaveLength(1);
  });

  test('loses their notices with their token', async () => {
    const player = await here.api.guest();
    const notices = await player.on(there).notices();
    await player.delete('/api/sessions');
    expect(await notices.closed()).toBe(4001);
  });

  test('starts a game by coming back, and closes a room that their node does not hold', async () => {
    const host = await here.api.guest();
    const room = await host.createRoom();
    const friend = await (await here.api.guest()).join(room);
    await absence(here.api, room, 0, 300);
    expect(friend.game.status).toBe('waiting');
    const back = await host.on(there).join(room);
    for (const socket of [friend, back]) await socket.until(() => socket.game.status === 'playing');

    const other = await host.join(await host.createRoom());
    await host.on(there).delete(`/api/rooms/${other.state.room}`);
    await other.until(() => other.state.closed);
  });

  test('takes their offer with them when they go', async () => {
    const table = await splitTable(nodes);
    await table.b.offer('draw');
    await table.a.until(() => table.a.state.offer);
    await table.b.close();
    await table.a.until(() => table.a.state.offer === null);
    expect(table.a.game.status).toBe('playing');
  });
});
