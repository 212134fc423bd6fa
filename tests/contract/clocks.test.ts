import { describe, expect, test } from 'vitest';
import { think } from '../support/observing';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const MINUTES = 600_000;

describe('a clock', () => {
  test('charges the mover alone, and adds the increment', async () => {
    const started = performance.now();
    const table = await Table.open(api, { clock: { initial_ms: MINUTES, increment_ms: 100_000 } });
    await think(table, 100);
    await table.play('h8');
    const [mine, theirs] = table.a.game.clocks;
    expect(mine).toBeLessThan(MINUTES + 100_000 - 100);
    expect(mine).toBeGreaterThanOrEqual(MINUTES + 100_000 - (performance.now() - started) - 2);
    expect(theirs).toBeGreaterThan(MINUTES - 100);
  });

  test('by the move is full again after each, and may differ by seat', async () => {
    const table = await Table.open(api, {
      clock: { per_move_ms: MINUTES },
      second_clock: { initial_ms: 2 * MINUTES, increment_ms: 0 },
    });
    expect(table.b.game.clocks[1]).toBe(2 * MINUTES);
    await think(table, 100);
    await table.play('h8');
    expect(table.a.game.clocks[0]).toBe(MINUTES);
  });

  test('forgives at most 300 ms of lag', async () => {
    const started = performance.now();
    const table = await Table.open(api, { clock: { initial_ms: MINUTES, increment_ms: 0 } });
    await think(table, 600);
    await table.a.act(table.a.stamp({ type: 'move', at: 'h8', think_ms: 0 }));
    const charged = MINUTES - table.a.game.clocks[0];
    expect(charged).toBeGreaterThanOrEqual(300);
    expect(charged).toBeLessThanOrEqual(performance.now() - started - 300 + 2);
  });

  test('stands still until the game starts, and is full again for a rematch', async () => {
    const host = await api.guest();
    const room = await host.createRoom({ clock: { initial_ms: MINUTES, increment_ms: 0 } });
    const table = await Table.open(api, { clock: { initial_ms: MINUTES, increment_ms: 0 } });
    await think(table, 100);
    expect((await api.get(`/api/rooms/${room}`)).game.clocks).toEqual([MINUTES, MINUTES]);
    await table.winAs();
    await table.agree('rematch');
    expect(table.a.game.clocks[0]).toBe(MINUTES);
  });

  test('runs out on a mover who has gone, and shows zero', async () => {
    const table = await Table.open(api, { color: 'white', clock: { initial_ms: 1500, increment_ms: 0 } });
    table.b.ws.terminate();
    expect(await table.a.next('ended')).toMatchObject({
      result: { winner: 'white', reason: 'timeout' },
      clocks: [1500, 0],
    });
  });

  test('runs out in a room with nobody in it', async () => {
    const table = await Table.open(api, { clock: { per_move_ms: 1000 } });
    await table.play('h8 i9');
    await Promise.all([table.a.close(), table.b.close()]);
    await expect.poll(async () => (await table.guest.get('/api/me')).wins).toBe(1);
  });

  test('stays with its seat through a swap', async () => {
    const table = await Table.open(api, {
      opening: 'swap',
      clock: { per_move_ms: MINUTES },
      second_clock: { per_move_ms: 3 * MINUTES },
    });
    await table.play('h8 i9 g7');
    await table.b.act(table.b.stamp({ type: 'choose', choice: 'black' }));
    expect(table.b.game.clocks[0]).toBeLessThanOrEqual(MINUTES);
    expect(table.b.game.clocks[1]).toBe(3 * MINUTES);
  });
});
