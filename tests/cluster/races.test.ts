// What any node may do is done once, however many try.
import { describe, expect, test } from 'vitest';
import { sharedCluster, sharedPostgres } from '../support/fixtures';
import { RandomPlayer } from '../support/random-player';
import { seek, splitTable } from './support/tables';

const { nodes, api } = sharedCluster(sharedPostgres(), 3, { flags: ['--bot-time-ms', '50'] });
const times = <T>(count: number, work: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const watchOnAll = (room: string) => Promise.all(nodes.map((node) => node.api.watch(room)));

describe.concurrent('with every node holding the room,', () => {
  test('a bot answers each move once', () =>
    times(4, async (seed) => {
      const player = await nodes[seed % 3].api.guest();
      const socket = await player.playBot(2);
      const watchers = await watchOnAll(socket.state.room);
      await new RandomPlayer(seed).finish(socket);
      const { moves } = await api.get(`/api/games/${socket.game.id}`);
      for (const each of [socket, ...watchers]) {
        await each.result();
        expect(
          each
            .received('moved')
            .map(({ at, turn }) => [at, turn])
            .slice(0, -1),
        ).toEqual(moves.map((at, index) => [at, (index + 1) % 2]).slice(0, -1));
      }
      expect((await player.get('/api/me')).losses).toBe(1);
    }));

  test('two bots play one game', async () => {
    const room = await (
      await api.guest()
    ).createRoom({ size: 9, bot: { level: 1 }, second_bot: { level: 1 } });
    const watchers = await watchOnAll(room);
    const { id } = await watchers[0].until(() => watchers[0].game.status === 'playing' && watchers[0].game);
    const endings = await Promise.all(watchers.map((socket) => socket.next('ended')));
    expect(endings).toEqual([endings[0], endings[0], endings[0]]);
    expect((await api.get(`/api/games/${id}`)).result).toEqual(endings[0].result);
    await Promise.all(watchers.map((socket) => socket.close()));
  });

  test('a timeout ends a game once', () =>
    times(8, async () => {
      const table = await splitTable(nodes, { rated: true, clock: { initial_ms: 4000, increment_ms: 0 } });
      const sockets = [table.a, table.b, await nodes[2].api.watch(table.room)];
      await table.play('h8 i9');
      for (const socket of sockets)
        expect(await socket.result()).toMatchObject({ winner: 'white', reason: 'timeout' });
      // Whatever a slower node had to add would come before this.
      await table.a.offer('rematch');
      for (const socket of sockets) {
        await socket.until(() => socket.state.offer);
        expect(socket.received('ended')).toHaveLength(1);
        expect(socket.state.score.wins).toEqual([0, 1]);
      }
      expect(await table.guest.get('/api/me')).toMatchObject({
        wins: 1,
        ratings: { freestyle: { rating: 1695, games: 1 } },
      });
    }));
});

describe('of those who race from different nodes,', () => {
  test('each seeker is paired once', async () => {
    const seekers = await times(24, (index) => seek(nodes[index % 3], 'freestyle'));
    const rooms = await Promise.all(seekers.map(async ({ lobby }) => (await lobby.next('matched')).room));
    expect(new Set(rooms).size).toBe(12);
    for (const [index, { player, lobby }] of seekers.entries()) {
      expect(await player.myRooms()).toMatchObject([{ room: rooms[index] }]);
      expect((await player.join(rooms[index])).seat).not.toBeNull();
      expect(lobby.received('matched')).toHaveLength(1);
    }
  });

  test('one takes the free seat, and the others watch', () =>
    times(10, async () => {
      const room = await (await api.guest()).createRoom();
      await watchOnAll(room);
      const rivals = await Promise.all(nodes.map((node) => node.api.guest()));
      const sockets = await Promise.all(rivals.map((rival) => rival.join(room)));
      const seated = rivals.filter((_, index) => sockets[index].seat !== null);
      expect(seated).toHaveLength(1);
      for (const { state } of sockets) expect(state.seats[1].id).toBe(seated[0].id);
    }));

  test("one of a player's own moves is played", () =>
    times(10, async () => {
      const { host, room, b } = await splitTable(nodes);
      const sockets = await Promise.all(nodes.map((node) => host.on(node).join(room)));
      const choices = ['a1', 'b2', 'c3'];
      const outcomes = await Promise.all(sockets.map((socket, index) => socket.tryMove(choices[index])));
      expect([...outcomes].sort()).toEqual(['ok', 'stale', 'stale']);
      for (const socket of [b, ...sockets])
        expect((await socket.next('moved')).at).toBe(choices[outcomes.indexOf('ok')]);
    }));

  test('one resigns, and the game has one result', () =>
    times(10, async () => {
      const { a, b, host } = await splitTable(nodes);
      const outcomes = await Promise.all([a, b].map((socket) => socket.attempt({ type: 'resign' })));
      expect([...outcomes].sort()).toEqual(['not_playing', 'ok']);
      const winner = outcomes[0] === 'ok' ? 'white' : 'black';
      expect([await a.result(), await b.result()]).toMatchObject([{ winner }, { winner }]);
      expect((await host.get('/api/me/export')).games).toMatchObject([{ result: { winner } }]);
    }));

  test('one gets an account name', async () => {
    const guests = await Promise.all(nodes.map((node) => node.api.guest()));
    const ask = (guest) => guest.refusal('POST', '/api/accounts', { name: 'Wanted', password: 'password' });
    const outcomes = await Promise.all(guests.map(ask));
    expect(outcomes.filter((outcome) => outcome === '409 name_taken')).toHaveLength(2);
    expect((await api.signIn('Wanted', 'password')).id).toBe(
      guests[outcomes.findIndex((each) => /^201/.test(each))].id,
    );
  });

  test('one gets a new name for an account', async () => {
    const accounts = await Promise.all(
      nodes.map((node, index) => node.api.account(`Old ${index}`, 'password')),
    );
    for (let round = 0; round < 10; round++) {
      const replies = await Promise.all(
        accounts.map((each) => each.request('POST', '/api/me', { name: `New ${round}` })),
      );
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    }
  });
});
