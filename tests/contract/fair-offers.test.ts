// No offer outlives its maker, nags without end, or gains time or moves.
import { describe, expect, test } from 'vitest';
import { absence, clocksOf, think } from '../support/observing';
import { position } from '../support/points';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject({ flags: ['--bot-time-ms', '1000'] });
const MINUTES = 600_000;

describe.concurrent.each(['takeback', 'draw', 'pause', 'rematch'])('an offer of a %s', (what) => {
  async function offered() {
    const table = await Table.open(api);
    await (what === 'rematch' ? table.winAs() : table.play('h8 i9'));
    await table.a.offer(what);
    await table.b.until(() => table.b.state.offer);
    return table;
  }

  test('is withdrawn by its maker alone', async () => {
    const table = await offered();
    await table.b.act({ type: 'withdraw' });
    expect(await (await api.watch(table.room)).attempt({ type: 'withdraw' })).toBe('not_seated');
    expect((await api.get(`/api/rooms/${table.room}`)).offer).toEqual({ what, by: 0 });
    await table.a.act({ type: 'withdraw' });
    await table.b.until(() => table.b.state.offer === null);
    expect(await table.b.attempt({ type: 'answer', what, accept: true })).toBe('not_allowed');
    expect(await table.a.attempt({ type: 'withdraw' })).toBe('ok');
  });

  test("lapses after its maker's last socket has gone", async () => {
    const { a, b } = await offered();
    const left = performance.now();
    await a.close();
    await b.until(() => b.state.offer === null);
    expect(performance.now() - left).toBeGreaterThan(1490);
    expect(await b.attempt({ type: 'answer', what, accept: true })).toBe('not_allowed');
  });

  test('can be made three times, whether it is declined or withdrawn', async () => {
    const table = await offered();
    await table.b.answer(what, false);
    await table.a.offer(what);
    await table.a.act({ type: 'withdraw' });
    await table.a.offer(what);
    await table.b.answer(what, false);
    expect(await table.a.attempt({ type: 'offer', what })).toBe('not_allowed');
    expect(await table.b.attempt({ type: 'offer', what })).toBe('ok');
  });
});

describe.concurrent('offers', () => {
  test('of all kinds share the limit, which starts again with the next move', async () => {
    const table = await Table.open(api);
    await table.play('h8 i9');
    for (const what of ['draw', 'takeback', 'pause', 'pause']) await table.a.offer(what);
    expect(await table.a.attempt({ type: 'offer', what: 'draw' })).toBe('not_allowed');
    await table.play('g7');
    expect(await table.a.attempt({ type: 'offer', what: 'draw' })).toBe('ok');
  });

  test('outlast a reload of the page', async () => {
    const [table, other] = [await Table.open(api), await Table.open(api)];
    await table.a.offer('draw');
    await Promise.all([table.a.close(), other.a.close()]);
    await table.host.join(table.room);
    await absence(api, other.room, 0, 2000);
    expect((await api.get(`/api/rooms/${table.room}`)).offer).toEqual({ what: 'draw', by: 0 });
  });

  test('of a rematch start no game in the moment between leaving and lapsing', async () => {
    const table = await Table.open(api, { rated: true });
    await table.winAs();
    await table.a.offer('rematch');
    const isAway = () => table.b.received('presence').at(-1)?.away_ms[0] !== null;
    await table.b.until(() => !isAway());
    await table.a.close();
    await table.b.until(isAway);
    expect(await table.b.attempt({ type: 'answer', what: 'rematch', accept: true })).toBe('not_allowed');
    await table.b.offer('rematch');
    expect(table.b.game).toMatchObject({ number: 1, status: 'ended' });
  });

  test.for(['draw', 'pause'])("of a %s do not run down a bot's clock", async (what, { expect }) => {
    const clocks = { clock: { per_move_ms: MINUTES }, second_clock: { per_move_ms: 4000 } };
    const socket = await (await api.guest()).playBot(10, { ...clocks, ...position('h8 j9', 'i9 g8') });
    await socket.move('h10');
    const nag = async () => {
      await socket.attempt({ type: 'offer', what });
      await socket.attempt({ type: 'resume' });
      return socket.game.moves.length === 2 || socket.game.result?.reason;
    };
    await expect.poll(nag, { interval: 150 }).toBeTruthy();
    expect(socket.game.result?.reason).not.toBe('timeout');
  });
});

describe.concurrent('a takeback', () => {
  test.each([
    ['one move', 'g7'],
    ['a move and its reply', 'g7 f6'],
  ])('of %s earns no increment, and costs the granter nothing', async (_what, moves) => {
    const table = await Table.open(api, { clock: { initial_ms: MINUTES, increment_ms: 100_000 } });
    await table.play('h8 i9');
    const before = [table.a.received('moved')[0].clocks[0], table.a.received('moved')[1].clocks[1]];
    for (const at of moves.split(' ')) {
      await think(table, 400);
      await table.play(at);
    }
    await think(table, 400);
    await table.a.offer('takeback');
    const asked = performance.now();
    await table.b.answer('takeback');
    const [asker, granter] = await clocksOf(table);
    expect(granter).toBe(before[1]);
    expect(asker).toBeLessThanOrEqual(before[0]);
    expect(asker).toBeGreaterThanOrEqual(before[0] - (performance.now() - asked) - 2);
  });

  test("against a stand-in undoes the stand-in's move, and not the absent player's own", async () => {
    const table = await Table.open(api, { stand_in: { level: 1, after_ms: 1000 } });
    await table.play('h8 h9 i8');
    await table.b.close();
    await table.a.turnOrEnd();
    await table.a.offer('takeback');
    expect(table.a.game.moves).toEqual(['h8', 'h9']);
    expect(await table.a.attempt({ type: 'offer', what: 'takeback' })).toBe('not_allowed');
  });

  test("does not put a player in a rated room at the host's mercy", async () => {
    const table = await Table.open(api, { rated: true });
    await table.play('h8 i9 g7');
    await table.agree('takeback');
    expect(table.a.game.rated).toBe(false);
    expect(await table.a.attempt({ type: 'remove', player: table.guest.id })).toBe('not_allowed');
  });
});
