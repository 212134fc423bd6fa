import { describe, expect, test } from 'vitest';
import { position } from '../support/points';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const ratingsOf = async (player) => (await player.get('/api/me')).ratings;

describe('a rated game', () => {
  test("moves both newcomers' ratings by Glicko-2, under its rule alone", async () => {
    const table = await Table.open(api, { rated: true, rule: 'standard' });
    const game = await api.get(`/api/games/${await table.winAs()}`);
    expect(game).toMatchObject({
      rated: true,
      players: { black: { rating: 1500, rating_change: 138 }, white: { rating: 1500, rating_change: -138 } },
    });
    const unsure = { deviation: 291, games: 1, provisional: true };
    expect(await ratingsOf(table.host)).toEqual({ standard: { rating: 1638, ...unsure } });
    expect(await ratingsOf(table.guest)).toEqual({ standard: { rating: 1362, ...unsure } });
  });

  test('that is drawn between equals narrows their deviations, and costs black for the first move', async () => {
    const table = await Table.open(api, { rated: true });
    await table.play('h8 i9');
    await table.agree('draw');
    expect(await table.host.get('/api/me')).toMatchObject({
      draws: 1,
      ratings: { freestyle: { rating: 1469, deviation: 292 } },
    });
  });

  test('credits the seat that won, after a swap', async () => {
    const table = await Table.open(api, { rated: true, opening: 'swap' });
    await table.play('a1 a15 o1');
    await table.b.act(table.b.stamp({ type: 'choose', choice: 'black' }));
    const game = await api.get(`/api/games/${await table.winAs(table.b)}`);
    expect(game).toMatchObject({
      result: { winner: 'black' },
      players: { black: { id: table.guest.id, rating_change: 162 } },
    });
  });

  test('builds on another that ends at the same moment', async () => {
    const host = await api.guest();
    const tables = await Promise.all([1, 2, 3].map(() => Table.open(api, { rated: true }, { host })));
    await Promise.all(tables.map((table) => table.winAs()));
    const sides = (await api.all(`/api/players/${host.id}/games`, 'games')).map(
      ({ players }) => players.black,
    );
    expect(new Set(sides.map(({ rating }) => rating)).size).toBe(3);
    const last = sides.sort((x, y) => y.rating - x.rating)[0];
    expect((await ratingsOf(host)).freestyle).toMatchObject({
      games: 3,
      rating: last.rating + last.rating_change,
    });
  });
});

describe('a game in a rated room is unrated', () => {
  async function expectUnrated(socket, player) {
    expect(socket.game.rated).toBe(false);
    await socket.resign();
    expect(await api.get(`/api/games/${socket.game.id}`)).toMatchObject({
      rated: false,
      players: { black: { rating: null, rating_change: null } },
    });
    expect(await ratingsOf(player)).toEqual({});
  }

  test.each([
    { hints: true },
    { handicap: { seat: 0, warnings: true } },
    position('a1'),
    { clock: { per_move_ms: 60000 }, second_clock: { per_move_ms: 90000 } },
  ])('with %j', async (settings) => {
    const table = await Table.open(api, { rated: true, ...settings });
    await table.play('h8 i9');
    await expectUnrated(table.a, table.host);
  });

  test('with a bot', async () => {
    const player = await api.guest();
    const socket = await player.playBot(1, { rated: true });
    await socket.move('h8');
    await socket.turnOrEnd();
    await expectUnrated(socket, player);
  });

  test('after a takeback, though the rematch counts again', async () => {
    const table = await Table.open(api, { rated: true });
    await table.play('h8 i9 g7');
    await table.agree('takeback');
    await expectUnrated(table.a, table.host);
    await table.agree('rematch');
    expect(table.a.game.rated).toBe(true);
  });
});

test('a profile has its history, newest first, and head-to-head scores', async () => {
  const table = await Table.open(api);
  const { host, guest } = table;
  const games: string[] = [];
  for (const winner of [table.a, table.a, table.b]) {
    games.unshift(await table.winAs(winner));
    await table.agree('rematch');
  }
  const other = await Table.open(api, {}, { host, guest: await api.guest('Bo') });
  await other.play('h8 i9');
  await other.agree('draw');
  games.unshift(other.a.game.id);

  expect(await api.get(`/api/players/${host.id}`)).toMatchObject({ wins: 2, losses: 1, draws: 1 });
  expect((await api.all(`/api/players/${host.id}/games?limit=3`, 'games')).map(({ id }) => id)).toEqual(
    games,
  );
  expect((await host.get('/api/me/export')).games.map(({ id }) => id).sort()).toEqual(games.sort());
  expect((await api.get(`/api/players/${host.id}/opponents`)).opponents).toEqual([
    { id: guest.id, name: 'Ana', wins: 2, losses: 1, draws: 0 },
    { id: other.guest.id, name: 'Bo', wins: 0, losses: 0, draws: 1 },
  ]);
  expect((await api.get(`/api/players/${guest.id}/opponents`)).opponents).toMatchObject([
    { wins: 1, losses: 2 },
  ]);
});

test('leaderboards rank everyone, or the people one has played', async () => {
  const [first, second] = [
    await Table.open(api, { rated: true, rule: 'caro' }),
    await Table.open(api, { rated: true, rule: 'caro' }),
  ];
  await first.winAs();
  await first.agree('rematch');
  await first.winAs();
  await second.winAs();
  const ranking = async (client, among) =>
    (await client.get(`/api/leaderboard?rule=caro&among=${among}`)).players.map(({ rank, id }) => [rank, id]);
  const ranked = (...players) => players.map(({ id }, index) => [index + 1, id]);

  expect(await ranking(api, 'everyone')).toEqual(ranked(first.host, second.host, second.guest, first.guest));
  expect(await ranking(second.guest, 'friends')).toEqual(ranked(second.host, second.guest));
  expect(await api.refusal('GET', '/api/leaderboard?among=friends')).toBe('401 unauthorized');
  expect(await api.refusal('GET', '/api/leaderboard?rule=chess')).toBe('400 bad_message');
});
