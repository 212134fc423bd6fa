// A game counts only once both sides have acted, and can be aborted until then.
import { describe, expect, test } from 'vitest';
import { NO_RESULTS, absence, resultsOf } from '../support/observing';
import { position } from '../support/points';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const NO_SCORE = { wins: [0, 0], draws: 0 };

/** `seat 0` must still be connected. */
async function expectCancelled({ a, host, guest }: Table, result: object) {
  expect(await a.next('ended')).toMatchObject({ result, counted: false, score: NO_SCORE });
  const unrated = { rating: null, rating_change: null };
  expect(await api.get(`/api/games/${a.game.id}`)).toMatchObject({
    result,
    counted: false,
    rated: false,
    players: { black: unrated, white: unrated },
  });
  for (const player of [host, guest]) {
    expect(await resultsOf(api, player)).toEqual(NO_RESULTS);
    expect(await api.all(`/api/players/${player.id}/games`, 'games')).toMatchObject([{ id: a.game.id }]);
  }
}

describe.concurrent('a game in which one side never acted keeps its result and counts for nothing', () => {
  test('after a resignation', async () => {
    const table = await Table.open(api, { rated: true });
    await table.play('h8');
    await table.a.resign();
    await expectCancelled(table, { winner: 'white', reason: 'resign' });
  });

  test('after a draw on an empty board', async () => {
    const table = await Table.open(api, { rated: true });
    await table.agree('draw');
    await expectCancelled(table, { winner: null, reason: 'agreement' });
  });

  test('after a claim', async ({ expect }) => {
    const table = await Table.open(api, { rated: true, grace_ms: 1000 });
    await table.play('h8');
    await table.b.close();
    await expect.poll(table.a.tryClaim, { interval: 200 }).toBe('ok');
    await expectCancelled(table, { winner: 'black', reason: 'abandoned' });
  });

  test.each([0, 2])('after a removal, with %i moves played', async (moves) => {
    const table = await Table.open(api);
    if (moves > 0) await table.play('h8 i9');
    await table.a.act({ type: 'remove', player: table.guest.id });
    const { counted, result } = await table.a.next('ended');
    expect([counted, result.reason]).toEqual([false, 'abandoned']);
    expect(await resultsOf(api, table.guest)).toEqual(NO_RESULTS);
  });

  test('after a five that a set-up left one stone short', async () => {
    const table = await Table.open(api, position('d8 e8 f8 g8'));
    await table.a.move('h8');
    await expectCancelled(table, { winner: 'black', reason: 'five' });
  });

  test('after a stand-in has played all of it', async () => {
    const table = await Table.open(api, { stand_in: { level: 1, after_ms: 1000 } });
    await table.b.close();
    await table.a.move('h8');
    await table.a.turnOrEnd();
    expect((await api.get(`/api/rooms/${table.room}`)).game).toMatchObject({
      stand_in_moves: [1],
      counts_at: null,
    });
    await table.a.resign();
    await expectCancelled(table, { winner: 'white', reason: 'resign' });
  });

  test('after a spectator is given a seat and a clock of one second', async () => {
    const [host, spectator] = [await api.guest(), await api.guest()];
    const room = await host.createRoom({ rated: true, color: 'white', clock: { per_move_ms: 1000 } });
    const a = await host.join(room);
    await spectator.watch(room);
    await a.next('presence', ({ watching }) => watching.length === 1);
    await a.act({ type: 'give_seat', seat: 1, player: spectator.id });
    expect(await a.next('ended')).toMatchObject({
      result: { winner: 'white', reason: 'timeout' },
      counted: false,
    });
    for (const player of [host, spectator]) expect(await resultsOf(api, player)).toEqual(NO_RESULTS);
  });
});

describe('a game counts', () => {
  const shown = async ({ room }: Table) => {
    const { moves, counts_at } = (await api.get(`/api/rooms/${room}`)).game;
    return [moves.length, counts_at];
  };

  test("from the second side's first move, and its ratings are stored before its end is told", async () => {
    const table = await Table.open(api, { rated: true, color: 'white' });
    expect(await shown(table)).toEqual([0, 2]);
    await table.play('h8');
    expect(await shown(table)).toEqual([1, 2]);
    await table.play('i9');
    expect(await shown(table)).toEqual([2, 2]);
    table.b.send({ type: 'resign' });
    expect(await table.a.next('ended')).not.toHaveProperty('counted');
    expect(await resultsOf(api, table.host)).toMatchObject({ wins: 1, rated: { freestyle: { games: 1 } } });
    expect(await table.record()).toMatchObject({ counted: true, rated: true });
  });

  test('from a choice of colour, and not from three stones by one side', async () => {
    const table = await Table.open(api, { opening: 'swap' });
    await table.play('h8 i9 g7');
    expect(await shown(table)).toEqual([3, null]);
    await table.b.act(table.b.stamp({ type: 'choose', choice: 'white' }));
    expect(await shown(table)).toEqual([3, 3]);
  });

  test('still, after a takeback has emptied the board', async () => {
    const table = await Table.open(api);
    await table.play('h8 i9');
    await table.agree('takeback');
    expect([table.a.game.moves, await table.b.attempt({ type: 'abort' })]).toEqual([[], 'not_allowed']);
    expect(await shown(table)).toEqual([0, 0]);
  });
});

describe('an abort', () => {
  test.each(['a', 'b'] as const)('by %s ends a game that does not count yet', async (who) => {
    const table = await Table.open(api, { rated: true });
    await table.play('h8');
    await table[who].act({ type: 'abort' });
    await expectCancelled(table, { winner: null, reason: 'aborted', line: [] });
    expect((await api.get(`/api/rooms/${table.room}`)).game).toMatchObject({
      moves: ['h8'],
      counts_at: 2,
      rated: false,
    });
  });

  test('is refused to a spectator, once both have acted, and with no game on', async () => {
    const table = await Table.open(api);
    expect(await (await api.watch(table.room)).attempt({ type: 'abort' })).toBe('not_seated');
    await table.play('h8 i9');
    expect(await table.a.attempt({ type: 'abort' })).toBe('not_allowed');
    await table.a.resign();
    expect(await table.a.attempt({ type: 'abort' })).toBe('not_playing');
  });

  test('needs no opponent to be present', async () => {
    const table = await Table.open(api);
    await table.b.close();
    await absence(api, table.room, 1);
    expect(await table.a.attempt({ type: 'abort' })).toBe('ok');
  });

  test('wins nobody the first move, and leaves the score as it was', async () => {
    const table = await Table.open(api);
    await table.winAs();
    await table.agree('rematch');
    await table.a.act({ type: 'abort' });
    await table.agree('rematch');
    expect(table.b.state).toMatchObject({
      score: { wins: [1, 0], draws: 0 },
      game: { status: 'playing', starter: 1 },
    });
  });
});

test('renju has no pass in its first three moves', async () => {
  const table = await Table.open(api, { rule: 'renju', rated: true });
  for (const at of ['h8', 'i9', 'g7']) {
    expect(await table.actor.tryMove('pass')).toBe('opening_rule');
    await table.play(at);
  }
  await table.play('pass pass');
  expect(await table.record()).toMatchObject({ counted: true, result: { winner: null, reason: 'passes' } });
});
