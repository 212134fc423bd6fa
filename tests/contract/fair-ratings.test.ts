// Ratings allow for the first move, stop paying for the same win, and rank a record above luck.
import { describe, expect, test } from 'vitest';
import type { Player } from '../support/api';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const ratingOf = async (player: Player, rule: string) => (await player.get('/api/me')).ratings[rule];
const account = (name: string) => api.account(name, 'password');

/** Plays a rated game that `winner` wins as black, and gives the winner's side of its record. */
async function beat(winner: Player, loser: Player, rule = 'freestyle') {
  const table = await Table.open(api, { rated: true, rule }, { host: winner, guest: loser });
  await table.winAs();
  return (await table.record()).players.black;
}

describe.concurrent("black's advantage", () => {
  // Glicko-2 for two newcomers, with black rated higher by 100, 80, 50, 25 or 0 points.
  test.each([
    ['freestyle', 'free', 133, -195],
    ['standard', 'free', 138, -188],
    ['renju', 'free', 147, -178],
    ['freestyle', 'pro', 147, -178],
    ['freestyle', 'long_pro', 155, -170],
    ['freestyle', 'swap2', 162, -162],
  ])('in %s with the %s opening makes a win %i and a loss %i', async (rule, opening, win, loss) => {
    for (const change of [win, loss]) {
      const table = await Table.open(api, { rated: true, rule, opening });
      await table.play('h8 i9 m8');
      if (opening === 'swap2') await table.b.act(table.b.stamp({ type: 'choose', choice: 'white' }));
      await (change === win ? table.b : table.a).resign();
      expect((await table.record()).players).toMatchObject({
        black: { rating: 1500, rating_change: change },
        white: { rating: 1500, rating_change: -change },
      });
    }
  });
});

describe.concurrent('wins stop paying, and still count as games,', () => {
  test('over one opponent, though not over the next', async () => {
    // With games lost first, the winner stays below the ceiling for newcomers.
    const [winner, loser] = [await account('Bully'), await account('Victim')];
    for (let i = 0; i < 4; i++) await beat(await api.guest(), winner);
    const changes: number[] = [];
    while (changes.length < 9) changes.push((await beat(winner, loser)).rating_change);
    expect(changes.map(Math.sign)).toEqual([1, 1, 1, 1, 1, 1, 0, 0, 0]);
    expect(await winner.get('/api/me')).toMatchObject({ wins: 9, ratings: { freestyle: { games: 13 } } });
    const [last] = await api.all(`/api/players/${loser.id}/games`, 'games');
    expect(last).toMatchObject({ rated: true, counted: true, players: { white: { rating_change: 0 } } });
    expect((await beat(winner, await account('Fresh'))).rating_change).toBeGreaterThan(0);
  });

  test.each([
    ['guests', 24, () => api.guest()],
    ['accounts', 16, (i: number) => account(`Sock ${i}`)],
  ])('over throw-away %s, while a loss to one costs in full', async (_, games, throwAway) => {
    const winner = await api.guest();
    const changes: number[] = [];
    while (changes.length < games)
      changes.push((await beat(winner, await throwAway(changes.length))).rating_change);
    expect([changes[0], changes.at(-1)]).toEqual([133, 0]);
    const farmed = await ratingOf(winner, 'freestyle');
    expect(farmed).toMatchObject({ games, provisional: true });
    expect(farmed.rating).toBeLessThanOrEqual(1800);

    await beat(await api.guest(), winner);
    expect((await ratingOf(winner, 'freestyle')).rating).toBeLessThan(farmed.rating - 100);
  });
});

test('a rated room must have some way to end a game that its loser leaves', async () => {
  const host = await api.guest();
  await expect(host.createRoom({ rated: true, claims: false })).rejects.toThrow(/bad_settings/);
  expect(await host.createRoom({ rated: true, claims: false, clock: { per_move_ms: 9000 } })).toBeTruthy();
});

test('guests who resign at once give nothing', async () => {
  const host = await api.guest();
  for (let i = 0; i < 3; i++) await (await Table.open(api, { rated: true }, { host })).b.resign();
  expect((await host.get('/api/me')).ratings).toEqual({});
});

test('an even series makes ratings established and ever surer, and they rank above a lucky guest', async () => {
  const [host, guest] = [await account('Steady'), await account('Sturdy')];
  const table = await Table.open(api, { rated: true, rule: 'caro' }, { host, guest });
  for (let game = 0; game < 50; game++) {
    await table.winAs(game % 2 ? table.a : table.b);
    await table.agree('rematch');
  }
  expect((await ratingOf(host, 'caro')).deviation).toBeLessThan(58);

  const [lucky, unlucky] = [await api.guest('Lucky'), await api.guest('Unlucky')];
  await beat(lucky, unlucky, 'caro');
  const { players } = await api.get('/api/leaderboard?rule=caro');
  expect(players).toMatchObject([
    { rank: 1, provisional: false, guest: false },
    { rank: 2, provisional: false, guest: false },
    { rank: 3, id: lucky.id, rating: 1647, provisional: true, guest: true },
    { rank: 4, id: unlucky.id, provisional: true, guest: true },
  ]);
  expect(players[0].rating).toBeLessThan(1647);
  expect(await lucky.get('/api/me')).toMatchObject({ guest: true, ratings: { caro: { provisional: true } } });
  expect(await host.get('/api/me')).toMatchObject({
    guest: false,
    ratings: { caro: { provisional: false } },
  });

  await beat(lucky, host, 'caro');
  const friends = await lucky.get('/api/leaderboard?rule=caro&among=friends');
  expect(friends.players.map(({ id }) => id)).toEqual([host.id, lucky.id, unlucky.id]);
});

test('a game against someone who deletes their player is scored against the rating that they had', async () => {
  const gains: number[] = [];
  for (const deletes of [false, true]) {
    const strong = await api.guest();
    for (let i = 0; i < 2; i++) await beat(strong, await api.guest(), 'standard');
    const table = await Table.open(api, { rated: true, rule: 'standard', grace_ms: 1000 }, { host: strong });
    await table.play('h8 i9');
    await (deletes ? strong.delete('/api/me') : table.a.close());
    await expect.poll(table.b.tryClaim, { interval: 200 }).toBe('ok');
    gains.push((await table.record()).players.white.rating_change);
  }
  // Against a newcomer, white gains 188.
  expect(gains[0]).toBeGreaterThan(250);
  expect(gains[1]).toBe(gains[0]);
});
