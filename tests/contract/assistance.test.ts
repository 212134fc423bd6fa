import { describe, expect, test } from 'vitest';
import { points, position } from '../support/points';
import { BLACK_WINS, Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();

describe('a hint', () => {
  test.each([
    ['five', position('d8 e8 f8 g8', 'c8 d9 e9'), 'h8'],
    ['block_five', position('c8 d10 a1', 'd8 e8 f8 g8'), 'h8'],
  ])('names the move and the reason %s, to the asker alone', async (reason, stones, at) => {
    const table = await Table.open(api, { hints: true, ...stones });
    await table.a.act({ type: 'hint' });
    expect(await table.a.next('hint')).toMatchObject({ at, reason });
    await table.sync();
    expect(table.b.state.seats).toMatchObject([{ hints_used: 1 }, { hints_used: 0 }]);
    expect(table.b.received('hint')).toEqual([]);
  });

  test('needs a room that allows it, a seat, its turn, and the opening to be over', async () => {
    const hint = { type: 'hint' };
    expect(await (await Table.open(api)).a.attempt(hint)).toBe('not_allowed');
    expect(await (await Table.open(api, { hints: true, opening: 'swap' })).a.attempt(hint)).toMatch(
      /^(not_allowed|opening_rule)$/,
    );
    const table = await Table.open(api, { hints: true });
    expect(await table.b.attempt(hint)).toBe('not_your_turn');
    expect(await (await api.watch(table.room)).attempt(hint)).toBe('not_seated');
    expect((await api.get(`/api/rooms/${table.room}`)).seats).toMatchObject([
      { hints_used: 0 },
      { hints_used: 0 },
    ]);
  });

  test('is never for a position that has gone', async () => {
    const table = await Table.open(api, { hints: true });
    await table.play('h8 i9');
    await Promise.all([table.a.act({ type: 'hint' }), table.a.move('g7')]);
    await table.play('f6');
    const moved = table.a.messages.findIndex(({ type, at }) => type === 'moved' && at === 'g7');
    const { seq } = table.a.state;
    await table.a.act({ type: 'hint' });
    await table.a.next('hint', (hint) => hint.seq >= seq);
    expect(table.a.messages.slice(moved).filter(({ type }) => type === 'hint')).toHaveLength(1);
  });
});

describe('a handicap', () => {
  test("puts stones on the star points in its seat's colour, game after game", async () => {
    const table = await Table.open(api, { handicap: { seat: 1, stones: 2 } });
    const { white, black } = table.a.game.setup;
    expect([white.length, black.length]).toEqual([2, 0]);
    expect(points('d4 d12 l4 l12')).toEqual(expect.arrayContaining(white));
    expect(await table.actor.tryMove(white[0])).toBe('occupied');
    expect((await api.get(`/api/games/${await table.winAs()}`)).setup.white).toEqual(white);
    await table.agree('rematch');
    expect(table.a.game.setup).toMatchObject({ black: white, white: [] });
  });

  test('gives hints and warnings to its seat alone', async () => {
    const table = await Table.open(api, { handicap: { seat: 1, hints: true, warnings: true } });
    await table.play('g8 a1 h8 a15');
    for (const type of ['hint', 'threats']) expect(await table.a.attempt({ type })).toBe('not_allowed');
    await table.play('i8');
    await table.b.act({ type: 'threats' });
    expect((await table.b.next('threats')).threats).toMatchObject([
      { kind: 'open_three', color: 'black', stones: points('g8 h8 i8') },
    ]);
    await table.b.act({ type: 'hint' });
    expect(points('f8 j8')).toContain((await table.b.next('hint')).at);
  });

  test('lets its seat take back unasked, while the other must ask', async () => {
    const table = await Table.open(api, { handicap: { seat: 1, takebacks: true } });
    await table.play('h8 i9 g7');
    await table.b.offer('takeback');
    expect(table.b.state).toMatchObject({ offer: null, game: { moves: ['h8'], turn: 1 } });
    await table.a.offer('takeback');
    expect(table.a.state).toMatchObject({ offer: { by: 0 }, game: { moves: ['h8'] } });
  });
});

describe('analysis', () => {
  test('covers the position before each move of a finished game, and finds its threats and its forced win', async () => {
    const table = await Table.open(api);
    const path = `/api/games/${table.a.game.id}/analysis`;
    expect(await api.refusal('GET', path)).toBe('404 not_found');
    await table.play(BLACK_WINS);

    const positions = await api.all(path, 'positions');
    expect(positions.map(({ ply, color }) => [ply, color])).toEqual(
      Array.from({ length: 9 }, (_, ply) => [ply, ply % 2 ? 'white' : 'black']),
    );
    expect(positions[5].threats).toMatchObject([{ kind: 'open_three', color: 'black' }]);
    expect(points('c8 h8')).toContain(positions[8].forced_win[0]);
    expect(positions[8].win_chance).toBeGreaterThan(0.95);
    expect(positions[7].win_chance).toBeLessThan(0.05);
    expect(positions[0].forced_win).toBeNull();
  });
});
