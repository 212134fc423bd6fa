import { describe, expect, test } from 'vitest';
import { points } from '../support/points';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();

describe('a takeback', () => {
  test("removes the asker's last move", async () => {
    const table = await Table.open(api);
    await table.play('h8 i9 g7');
    await table.agree('takeback');
    expect(table.b.state).toMatchObject({ offer: null, game: { moves: ['h8', 'i9'], turn: 0 } });
  });

  test('removes the reply too, and brings board, turn and clocks in one state', async () => {
    const table = await Table.open(api, { clock: { initial_ms: 600000, increment_ms: 0 } });
    await table.play('h8 i9 g7 f6');
    await table.agree('takeback');
    expect(table.b.received('state').at(-1)!.game).toMatchObject({
      moves: ['h8', 'i9'],
      turn: 0,
      clocks: [expect.any(Number), expect.any(Number)],
    });
    expect(await table.a.tryMove('f6')).toBe('ok');
  });

  test('needs a move of your own since the opening', async () => {
    const table = await Table.open(api, { opening: 'pro' });
    await table.play('h8 i9 k8');
    for (const socket of [table.a, table.b])
      expect(await socket.attempt({ type: 'offer', what: 'takeback' })).toBe('not_allowed');
  });
});

describe.each(['takeback', 'draw'])('an offer of a %s', (what) => {
  async function offered() {
    const table = await Table.open(api);
    await table.play('h8 i9 g7');
    await table.a.offer(what);
    await table.sync();
    expect(table.b.state.offer).toEqual({ what, by: 0 });
    return table;
  }

  test('can be declined, but not accepted by the one who made it', async () => {
    const table = await offered();
    expect(await table.a.attempt({ type: 'answer', what, accept: true })).toBe('not_allowed');
    await table.b.answer(what, false);
    await table.sync();
    expect(table.a.state).toMatchObject({
      offer: null,
      game: { status: 'playing', moves: points('h8 i9 g7') },
    });
  });

  test('lapses with the next move', async () => {
    const table = await offered();
    await table.play('f6');
    expect((await api.get(`/api/rooms/${table.room}`)).offer).toBeNull();
    expect(await table.b.attempt({ type: 'answer', what, accept: true })).toBe('not_allowed');
  });

  test('is not answered by a spectator, nor by an answer to something else', async () => {
    const table = await offered();
    const spectator = await api.watch(table.room);
    expect(await spectator.attempt({ type: 'answer', what, accept: true })).toBe('not_seated');
    expect(
      await table.b.attempt({ type: 'answer', what: what === 'draw' ? 'takeback' : 'draw', accept: true }),
    ).toBe('not_allowed');
  });
});

describe('a draw', () => {
  test('is agreed by an answer', async () => {
    const table = await Table.open(api);
    await table.play('h8 i9');
    await table.agree('draw');
    expect(table.a.state).toMatchObject({
      score: { draws: 1 },
      game: { result: { winner: null, reason: 'agreement' } },
    });
  });

  test('is agreed when both offer it', async () => {
    const { a, b } = await Table.open(api);
    await Promise.all([a.offer('draw'), b.offer('draw')]);
    expect((await a.result()).reason).toBe('agreement');
  });
});

describe('a rematch', () => {
  test('waits for the game to end', async () => {
    const { a } = await Table.open(api);
    expect(await a.attempt({ type: 'offer', what: 'rematch' })).toBe('not_allowed');
  });

  test('alternates the starter under a new id, and the score runs on by seat', async () => {
    const table = await Table.open(api);
    const ids = new Set<string>();
    for (const [number, starter] of [
      [1, 0],
      [2, 1],
      [3, 0],
    ]) {
      expect(table.b.game).toMatchObject({
        number,
        starter,
        turn: starter,
        status: 'playing',
        moves: [],
        result: null,
      });
      expect(table.b.state.seats[starter].color).toBe('black');
      ids.add(await table.winAs(number === 3 ? table.b : table.a));
      await table.agree('rematch', table.b);
    }
    expect(ids.size).toBe(3);
    expect(table.a.state.score).toEqual({ wins: [2, 1], draws: 0 });
  });

  test('alternates who opens, whatever a swap did to the colours', async () => {
    const table = await Table.open(api, { opening: 'swap' });
    await table.play('h8 i9 g7');
    await table.b.act(table.b.stamp({ type: 'choose', choice: 'black' }));
    await table.a.resign();
    await Promise.all([table.a.offer('rematch'), table.b.offer('rematch')]);
    await table.sync();
    expect(table.a.state).toMatchObject({
      score: { wins: [0, 1] },
      game: { number: 2, starter: 1, turn: 1 },
    });
  });
});
