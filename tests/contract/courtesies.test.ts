// Giving the opponent time, and pausing by agreement.
import { describe, expect, test } from 'vitest';
import { absence, clocksOf, think } from '../support/observing';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const MINUTES = 600_000;
const clock = { initial_ms: MINUTES, increment_ms: 0 };

describe.concurrent('time', () => {
  test("is added to the opponent's clock, 15 s unless said, and the game stays rated", async () => {
    const table = await Table.open(api, { clock, rated: true });
    await table.a.act({ type: 'give_time' });
    expect(table.a.game.clocks[1]).toBe(MINUTES + 15_000);
    for (const ms of [1000, 600_000]) await table.a.act({ type: 'give_time', ms });
    await table.sync();
    expect(table.b.game).toMatchObject({ rated: true, clocks: [expect.any(Number), MINUTES + 616_000] });
    expect(table.b.game.clocks[0]).toBeLessThanOrEqual(MINUTES);
  });

  test('puts off a timeout, and makes no move stale', async () => {
    const table = await Table.open(api, { clock: { per_move_ms: 2000 } });
    const move = table.a.stamp({ type: 'move', at: 'h8' });
    await table.b.act({ type: 'give_time', ms: 60_000 });
    await think(table, 2400);
    expect(await table.a.attempt(move)).toBe('ok');
  });

  test('that was given is kept through a takeback', async () => {
    const table = await Table.open(api, { clock });
    await table.play('h8 i9 g7 f6');
    await table.a.act({ type: 'give_time', ms: 100_000 });
    await table.agree('takeback');
    expect((await clocksOf(table))[1]).toBe(table.a.received('moved')[1].clocks[1] + 100_000);
  });

  test.each([999, 600_001, -1000, 1500.5, '15000'])('of %j ms is refused', async (ms) => {
    const table = await Table.open(api, { clock });
    expect(await table.a.attempt({ type: 'give_time', ms })).toBe('bad_message');
    expect((await clocksOf(table))[1]).toBe(MINUTES);
  });

  test('needs a seat, a game, and a clock that can keep it', async () => {
    const give = { type: 'give_time' };
    const [timed, untimed] = [await Table.open(api, { clock }), await Table.open(api)];
    const byMove = await Table.open(api, { clock: { per_move_ms: MINUTES } });
    expect(await (await api.watch(timed.room)).attempt(give)).toBe('not_seated');
    expect([await untimed.a.attempt(give), await byMove.a.attempt(give)]).toEqual(
      Array(2).fill('not_allowed'),
    );
    await timed.winAs();
    expect(await timed.a.attempt(give)).toBe('not_playing');
  });
});

describe.concurrent('a pause', () => {
  async function paused(settings = {}) {
    const table = await Table.open(api, settings);
    await table.play('h8 i9');
    await table.agree('pause');
    return table;
  }

  test.each(['a', 'b'] as const)('stops the clock and the moves, until %s resumes', async (who) => {
    const table = await paused({ clock });
    expect(table.b.state).toMatchObject({ offer: null, game: { status: 'playing', paused: true } });
    const before = await clocksOf(table);
    await think(await Table.open(api, { clock }), 500);
    expect(await table.a.tryMove('g7')).toBe('not_allowed');
    expect(await clocksOf(table)).toEqual(before);

    const resumed = performance.now();
    await table[who].act({ type: 'resume' });
    expect(table[who].game.paused).toBe(false);
    await think(table, 100);
    await table.play('g7');
    expect(before[0] - table.a.game.clocks[0]).toBeLessThanOrEqual(performance.now() - resumed + 2);
  });

  test('is not ended behind the back of a player who is away', async ({ expect }) => {
    const table = await paused();
    await table.b.close();
    await absence(api, table.room, 1);
    expect(await table.a.attempt({ type: 'resume' })).toBe('not_allowed');
    expect(await (await api.watch(table.room)).attempt({ type: 'resume' })).toBe('not_seated');
    await table.connect();
    await expect.poll(() => table.a.attempt({ type: 'resume' })).toBe('ok');
  });

  test('ends with the game', async () => {
    const table = await paused();
    await table.b.resign();
    await table.agree('rematch');
    expect(table.a.game).toMatchObject({ status: 'playing', paused: false });
  });

  test('is not for rated games', async () => {
    const { a } = await Table.open(api, { rated: true, clock });
    expect(await a.attempt({ type: 'offer', what: 'pause' })).toBe('not_allowed');
  });

  test('is agreed to by a bot at once', async () => {
    const socket = await (await api.guest()).playBot(1, { clock });
    await socket.offer('pause');
    expect(socket.state).toMatchObject({ offer: null, game: { paused: true } });
    await socket.act({ type: 'resume' });
    await socket.move('h8');
    await socket.turnOrEnd();
    expect(socket.game.moves).toHaveLength(2);
  });
});
