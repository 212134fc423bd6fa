import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const awayFor =
  (seat: number, ms: number) =>
  ({ away_ms }) =>
    away_ms[seat] !== null && away_ms[seat] >= ms;

describe.concurrent('presence', () => {
  test('counts spectators, and names those with a token', async () => {
    const { a, room } = await Table.open(api);
    const named = await api.guest('Bo');
    const sockets = [await api.watch(room), await named.watch(room)];
    expect(await a.next('presence', ({ spectators }) => spectators === 2)).toMatchObject({
      away_ms: [null, null],
      watching: [{ id: named.id, name: 'Bo' }],
    });
    await Promise.all(sockets.map((socket) => socket.close()));
    await a.until(() => a.received('presence').at(-1)!.spectators === 0);
  });

  test('is batched while a crowd arrives', async () => {
    const started = performance.now();
    const { a, room } = await Table.open(api);
    for (let i = 0; i < 20; i++) await api.watch(room);
    await a.next('presence', ({ spectators }) => spectators === 20);
    expect(a.received('presence').length).toBeLessThanOrEqual(2 + (performance.now() - started) / 1000);
  });

  test('shows a player as away only once their last socket has gone', async () => {
    const table = await Table.open(api);
    const second = await table.guest.join(table.room);
    await table.b.close();
    expect((await (await api.watch(table.room)).next('presence')).away_ms).toEqual([null, null]);
    await second.close();
    await table.a.next('presence', awayFor(1, 0));
    await table.guest.join(table.room);
    await table.a.until(() => table.a.received('presence').at(-1)!.away_ms[1] === null);
  });
});

describe('a claim', () => {
  test('is refused while the opponent is present or within the grace period', async () => {
    const { a, b } = await Table.open(api, { grace_ms: 600_000 });
    expect(await a.attempt({ type: 'claim' })).toBe('not_allowed');
    await b.close();
    await a.next('presence', awayFor(1, 0));
    expect(await a.attempt({ type: 'claim' })).toBe('not_allowed');
  });

  test('wins once the grace period is over', async () => {
    const { a, b } = await Table.open(api, { grace_ms: 1000 });
    const left = performance.now();
    await b.close();
    await expect.poll(() => a.attempt({ type: 'claim' }), { interval: 200 }).toBe('ok');
    expect(performance.now() - left).toBeGreaterThan(990);
    expect(a.game.result).toEqual({ winner: 'black', reason: 'abandoned', line: [] });
  });
});

describe.concurrent('a stand-in', () => {
  test('plays for an absent player, hands the seat back, and is named in the record', async () => {
    const table = await Table.open(api, { stand_in: { level: 1, after_ms: 1000 } });
    const { a } = table;
    await table.play('h8 i9 g7');
    await table.b.close();
    expect(await a.next('moved', ({ stand_in }) => stand_in)).toMatchObject({ turn: 0 });
    expect(a.state.seats[1]).toMatchObject({ id: table.guest.id, name: 'Ana', stand_in: true });

    table.b = await table.guest.join(table.room);
    await a.until(() => !a.state.seats[1].stand_in);
    await table.play('a1 a15');
    await a.resign();
    expect(await api.get(`/api/games/${a.game.id}`)).toMatchObject({
      stand_in_moves: [3],
      players: { white: { id: table.guest.id } },
    });
  });

  test('loses its mark on a move that is taken back', async () => {
    const table = await Table.open(api, { stand_in: { level: 1, after_ms: 1000 } });
    await table.play('h8');
    await table.b.close();
    await table.a.next('moved', ({ stand_in }) => stand_in);
    table.b = await table.guest.join(table.room);
    await table.a.until(() => !table.a.state.seats[1].stand_in);
    await table.agree('takeback');
    expect(table.a.game).toMatchObject({ moves: [], stand_in_moves: [] });
  });
});
