// When a player may claim the game from an absent opponent, and what `presence` says of it.
import { describe, expect, test } from 'vitest';
import { absence, resultsOf } from '../support/observing';
import type { RoomSocket } from '../support/room-socket';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const LONG_MS = 600_000;

/** The newest `claim_in_ms`, once seat 1 is shown as away and it is, or is not, a number. */
async function claimIn(socket: RoomSocket, coming: boolean): Promise<number | null> {
  const newest = () => socket.received('presence').at(-1);
  await socket.until(() => newest()?.away_ms[1] != null && (newest()!.claim_in_ms !== null) === coming);
  return newest()!.claim_in_ms;
}

describe.concurrent('a claim', () => {
  test('is counted down from the grace, and called off when the opponent returns', async () => {
    const table = await Table.open(api, { grace_ms: LONG_MS });
    await table.play('h8');
    await table.a.until(() => table.a.received('presence').at(-1)?.away_ms[1] === null);
    const left = performance.now();
    await table.b.close();
    const wait = await claimIn(table.a, true);
    expect(wait).toBeLessThanOrEqual(LONG_MS);
    expect(wait).toBeGreaterThanOrEqual(LONG_MS - (performance.now() - left) - 2);
    await table.guest.join(table.room);
    await table.a.until(() => table.a.received('presence').at(-1)!.away_ms[1] === null);
    expect(table.a.received('presence').at(-1)!.claim_in_ms).toBeNull();
  });

  test('shows as 0 once it is possible, and wins a game that counts', async () => {
    const table = await Table.open(api, { rated: true, grace_ms: 1000 });
    await table.play('h8 i9 g7');
    await table.b.close();
    await absence(api, table.room, 1, 1100);
    const again = await table.host.join(table.room);
    expect(await claimIn(again, true)).toBe(0);
    expect(await again.tryClaim()).toBe('ok');
    expect(await resultsOf(api, table.guest)).toMatchObject({
      losses: 1,
      rated: { freestyle: { games: 1 } },
    });
  });

  test("is not for one's own turn, and its wait starts with the absent player's", async ({ expect }) => {
    const table = await Table.open(api, { grace_ms: 1500, clock: { per_move_ms: 86_400_000 } });
    await table.play('h8 i9');
    await table.b.close();
    await absence(api, table.room, 1, 1600);
    await claimIn(table.a, false);
    expect(await table.a.tryClaim()).toBe('not_allowed');

    const moved = performance.now();
    await table.a.move('g7');
    await claimIn(table.a, true);
    await expect.poll(table.a.tryClaim, { interval: 200 }).toBe('ok');
    expect(performance.now() - moved).toBeGreaterThan(1490);
  });

  test('counts no absence from before the game', async ({ expect }) => {
    const host = await api.guest();
    const room = await host.createRoom({ grace_ms: 1500 });
    const friend = await (await api.guest()).join(room);
    await absence(api, room, 0, 1600);
    const came = performance.now();
    const brief = await host.join(room);
    await friend.until(() => friend.game.status === 'playing');
    await brief.close();
    await expect.poll(friend.tryClaim, { interval: 200 }).toBe('ok');
    expect(performance.now() - came).toBeGreaterThan(1490);
  });

  test.each([
    ['that has turned claims off', { claims: false }],
    ['whose stand-in comes first', { stand_in: { level: 1, after_ms: 1000 } }],
  ])('never comes in a room %s', async (_which, settings) => {
    const table = await Table.open(api, { grace_ms: 1000, ...settings });
    await table.play('h8 i9 g7');
    await table.b.close();
    await absence(api, table.room, 1, 1200);
    await claimIn(table.a, false);
    expect(await table.a.tryClaim()).toBe('not_allowed');
    expect(new Set(table.a.received('presence').map(({ claim_in_ms }) => claim_in_ms))).toEqual(
      new Set([null]),
    );
  });

  test('never comes while the game is paused', async () => {
    const table = await Table.open(api, { grace_ms: 1000 });
    await table.play('h8 i9 g7');
    await table.agree('pause');
    await table.b.close();
    await absence(api, table.room, 1, 1200);
    await claimIn(table.a, false);
    expect(await table.a.tryClaim()).toBe('not_allowed');
  });
});
