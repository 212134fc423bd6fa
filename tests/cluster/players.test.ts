// The lobby, ratings and accounts are the same on every node.
import { describe, expect, onTestFinished, test } from 'vitest';
import { sharedCluster, sharedPostgres } from '../support/fixtures';
import { runGomoku } from '../support/programs';
import { Table } from '../support/table';
import { times } from '../support/times';
import { seek, splitTable } from './support/tables';

const { nodes } = sharedCluster(sharedPostgres(), 3, { flags: ['--match-bot-offer-ms', '2000'] });
const [first, second, third] = nodes.map(({ api }) => api);
const admin = (...args: string[]) => runGomoku([...args, ...nodes[0].store]);

test('the lobby follows a room that its node does not hold', async () => {
  const lobby = await third.lobby();
  const table = await splitTable(nodes);
  const listing = ({ rooms }) => rooms.find(({ room }) => room === table.room);
  await Promise.all([first.watch(table.room), second.watch(table.room)]);
  const page = await lobby.next('lobby', (page) => listing(page)?.spectators === 2);
  expect(listing(page)).toMatchObject({ status: 'playing', seats: [{ name: '小明' }, { name: 'Ana' }] });
  expect(listing(await third.get('/api/rooms'))).toEqual(listing(page));
  await table.winAs();
  await lobby.until(() => !listing(lobby.received('lobby').at(-1) as any));
});

describe.concurrent('quick match', () => {
  test('seats seekers from two nodes in one rated game', async () => {
    const [one, two] = [await seek(nodes[0], 'renju'), await seek(nodes[1], 'renju')];
    const { room } = await one.lobby.next('matched');
    expect((await two.lobby.next('matched')).room).toBe(room);
    const sockets = [await one.player.join(room), await two.player.join(room)];
    expect(sockets.map(({ seat }) => seat).sort()).toEqual([0, 1]);
    await sockets[0].until(() => sockets[0].game.status !== 'waiting');
    expect(sockets[0].game).toMatchObject({ status: 'playing', rated: true });
  });

  test('pairs nobody with themselves on another node, nor with someone who has stopped', async () => {
    const cancelled = await seek(nodes[0], 'standard');
    await cancelled.lobby.act({ type: 'cancel' });
    const { player, lobby } = await seek(nodes[1], 'standard');
    const again = await third.lobby();
    await again.act({ type: 'seek', token: player.token, rule: 'standard' });
    await again.next('bot_offer');
    expect([cancelled.lobby, lobby, again].flatMap((each) => each.received('matched'))).toEqual([]);
  });
});

describe.concurrent('ratings', () => {
  test('move once, and show on every node', async () => {
    const table = await splitTable(nodes, { rated: true, rule: 'caro' });
    await table.winAs();
    for (const { api } of nodes) {
      expect((await api.get('/api/leaderboard?rule=caro')).players).toMatchObject([
        { id: table.host.id, rating: 1647, games: 1 },
        { id: table.guest.id, rating: 1353, games: 1 },
      ]);
    }
  });

  test('build on each other when two players end games on all nodes at once', async () => {
    const pair = [await first.guest(), await first.guest()];
    const tables = await Promise.all(
      Array.from({ length: 12 }, (_, index) => {
        const node = nodes[index % 3];
        // Opposite colours make the nodes want the same two rows in opposite orders.
        const [host, guest] = [pair[index % 2].on(node), pair[1 - (index % 2)].on(node)];
        return Table.open(node.api, { rated: true }, { host, guest });
      }),
    );
    await Promise.all(tables.map((table) => table.play('h8 i9')));
    await Promise.all(tables.map(({ b }) => b.resign()));

    for (const player of pair) {
      const games = await player.all(`/api/players/${player.id}/games`, 'games');
      const changes = games.map(
        ({ players: { black, white } }) => (black.id === player.id ? black : white).rating_change,
      );
      expect(await player.get('/api/me')).toMatchObject({
        wins: 6,
        losses: 6,
        ratings: { freestyle: { games: 12, rating: changes.reduce((sum, change) => sum + change, 1500) } },
      });
    }
  });
});

describe.concurrent('a player', () => {
  test('is known to every node at once', async () => {
    const account = await first.account('Traveller', 'password');
    expect((await account.on(nodes[1]).get('/api/me')).name).toBe('Traveller');
    expect((await third.signIn('TRAVELLER', 'password')).id).toBe(account.id);
  });

  test('who is renamed on one node shows so in a room on the others', async () => {
    const { a, b, host } = await splitTable(nodes);
    await host.on(nodes[2]).post('/api/me', { name: '大明' });
    for (const socket of [a, b]) await socket.until(() => socket.state.seats[0].name === '大明');
    await a.act({ type: 'chat', text: 'It is still me' });
    expect((await b.next('chat')).name).toBe('大明');
  });

  test('is never missed among many who are signed out on all nodes at once', async () => {
    const players = await Promise.all(Array.from({ length: 30 }, () => first.guest()));
    const room = await (await first.guest()).createRoom();
    const sockets = await Promise.all(
      players.map((player, index) => player.on(nodes[index % 3]).watch(room)),
    );
    await Promise.all(
      players.map((player, index) => player.on(nodes[(index + 1) % 3]).delete('/api/sessions')),
    );
    for (const socket of sockets) expect(await socket.closed()).toBe(4001);
    for (const node of nodes)
      expect(await players[0].on(node).refusal('GET', '/api/me')).toBe('401 unauthorized');
  });

  test('who is banned loses every socket and every node, until the ban is lifted', async () => {
    const troll = await first.account('Troll', 'password');
    const room = await troll.createRoom();
    const sockets = await Promise.all(nodes.map((node) => troll.on(node).join(room)));
    expect(await admin('ban', 'troll')).toMatchObject({ code: 0, stdout: expect.stringContaining('Troll') });
    for (const socket of sockets) expect(await socket.closed()).toBe(4001);
    for (const node of nodes) expect(await troll.on(node).refusal('GET', '/api/me')).toBe('403 banned');

    expect((await admin('unban', 'Troll')).code).toBe(0);
    expect((await troll.on(nodes[2]).join(room)).seat).toBe(0);
  });

  test('whose password is reset is signed out everywhere', async () => {
    const account = await first.account('健忘', 'forgotten');
    const socket = await account.on(nodes[1]).join(await account.createRoom());
    const { code, stdout } = await admin('reset-password', '健忘');
    expect([code, await socket.closed()]).toEqual([0, 4001]);
    expect((await third.signIn('健忘', stdout.trim().split(/\s/).at(-1)!)).id).toBe(account.id);
  });
});

test('a ban and a sign-out reach a node that has missed a flood of renames', async () => {
  const table = await Table.open(first);
  const leaver = await first.guest();
  const [watching, notices] = [await leaver.watch(table.room), await leaver.notices()];
  const renamers = await times(20, () => second.guest());
  onTestFinished(() => nodes[0].wake());
  nodes[0].freeze();
  expect((await admin('ban', table.host.id)).code).toBe(0);
  await leaver.on(nodes[1]).delete('/api/sessions');
  await table.guest.on(nodes[1]).post('/api/me', { name: 'Early' });
  // More than the thousand changes that release 1.0 kept.
  for (let round = 0; round < 55; round++)
    await Promise.all(renamers.map((renamer) => renamer.post('/api/me', { name: `Name ${round}` })));
  nodes[0].wake();

  for (const socket of [table.a, watching, notices]) expect(await socket.closed()).toBe(4001);
  await table.b.until(() => table.b.state.seats[1].name === 'Early');
});
