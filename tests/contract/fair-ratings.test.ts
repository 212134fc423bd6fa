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
  async function expectToDryUp(winner: Player, nextLoser: () => Promise<Player>) {
    const changes: number[] = [];
    while (changes.length < 9) changes.push((await beat(winner, await nextLoser())).rating_change);
    expect(changes.map(Math.sign)).toEqual([1, 1, 1, 1, 1, 1, 0, 0, 0]);
    expect(await winner.get('/api/me')).toMatchObject({ wins: 9, ratings: { freestyle: { games: 9 } } });
  }

  test('over one opponent, though not over the next', async () => {
    const [winner, loser] = [await account('Bully'), await account('Victim')];
    await expectToDryUp(winner, async () => loser);
    const [last] = await api.all(`/api/players/${loser.id}/games`, 'games');
    expect(last).toMatchObject({ rated: true, counted: true, players: { white: { rating_change: 0 } } });
    expect((await beat(winner, await account('Fresh'))).rating_change).toBeGreaterThan(0);
  });

  test('over one throw-away guest after another, which establish no rating', async () => {
    const winner = await api.guest();
    await expectToDryUp(winner, () => api.guest());
    const before = await ratingOf(winner, 'freestyle');
    for (let i = 0; i < 15; i++) await beat(winner, await api.guest());
    expect(await ratingOf(winner, 'freestyle')).toEqual({ ...before, games: 24, provisional: true });
  });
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
