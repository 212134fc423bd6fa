// What a ban does to a player's rooms and devices.
import { describe, expect, test } from 'vitest';
import type { Player } from '../support/api';
import { sharedServer } from '../support/fixtures';
import { NO_RESULTS, absence, resultsOf } from '../support/observing';
import { runGomoku } from '../support/programs';
import { Table } from '../support/table';

const server = sharedServer();
const { api } = server;

async function ban(player: Player): Promise<void> {
  expect((await runGomoku(['ban', player.id, ...server.store])).code).toBe(0);
  await expect.poll(() => player.refusal('GET', '/api/me')).toBe('403 banned');
}

describe('a banned player', () => {
  test.each(['/api/sessions/current', '/api/sessions'])('can export, and sign out at %s', async (path) => {
    const table = await Table.open(api);
    const id = await table.winAs();
    await ban(table.host);
    expect((await table.host.get('/api/me/export')).games).toMatchObject([{ id }]);
    expect(await table.host.refusal('GET', '/api/me/rooms')).toBe('403 banned');
    await table.host.delete(path);
    expect(await table.host.refusal('GET', '/api/me/export')).toBe('401 unauthorized');
  });

  test('does not keep somebody else from signing in on their device', async () => {
    const [troll, sister] = [await api.guest(), await api.account('Sister', 'password')];
    await ban(troll);
    expect((await troll.signIn('Sister', 'password')).id).toBe(sister.id);
  });

  test('hears no more notices', async () => {
    const troll = await api.guest();
    const notices = await troll.notices();
    await ban(troll);
    expect(await notices.closed()).toBe(4001);
    const again = { type: 'subscribe', topic: 'me', token: troll.token };
    expect(await (await api.hub()).attempt(again)).toBe('banned');
  });

  test('loses no game to whoever comes to their waiting room', async () => {
    const [troll, visitor] = [await api.guest(), await api.guest()];
    const room = await troll.createRoom({ rated: true, grace_ms: 1000, clock: { per_move_ms: 1000 } });
    const socket = await troll.join(room);
    await ban(troll);
    await socket.closed();
    const seated = await visitor.join(room);
    await absence(api, room, 0, 1500);
    expect(await seated.tryClaim()).toMatch(/^not_(playing|seated)$/);
    expect(await resultsOf(api, visitor)).toEqual(NO_RESULTS);
  });

  async function movedSeat() {
    const [table, phone] = [await Table.open(api), await api.guest()];
    const borrowed = await phone.join(table.room, { transfer: await table.a.transferCode() });
    return { table, phone, borrowed };
  }

  test('does not play on through a seat that they moved', async () => {
    const { table, borrowed } = await movedSeat();
    await ban(table.host);
    await borrowed.until(() => borrowed.seat === null);
    expect(await borrowed.tryMove('h8')).toBe('not_seated');
  });

  test('nor through one that they moved before a ban made while the server was down', async () => {
    const { table, phone } = await movedSeat();
    await server.kill();
    expect((await runGomoku(['ban', table.host.id, ...server.store])).code).toBe(0);
    await server.restart();
    const again = await phone.join(table.room);
    await again.until(() => again.seat === null);
    expect(await again.tryMove('h8')).toBe('not_seated');
  });

  test('nor through a code that they asked for before the ban', async () => {
    const [table, phone] = [await Table.open(api), await api.guest()];
    const transfer = await table.a.transferCode();
    await ban(table.host);
    await table.a.closed();
    await expect(phone.join(table.room, { transfer })).rejects.toThrow(/refused: not_found/);
  });
});
