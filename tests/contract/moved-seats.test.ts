// A seat that a transfer code has moved to another device, and how its owner gets it back.
import { describe, expect, test } from 'vitest';
import type { Player } from '../support/api';
import { absence } from '../support/observing';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();

/** The host's seat, moved to a phone. */
async function moved(host?: Player, settings = {}) {
  const table = await Table.open(api, settings, { host });
  const phone = await api.guest('Borrowed');
  const borrowed = await phone.join(table.room, { transfer: await table.a.transferCode() });
  await table.a.until(() => table.a.seat === null);
  return { table, phone, borrowed };
}

describe.concurrent('a moved seat', () => {
  test("chats as the seat's player, so that muting them holds", async () => {
    const { table, borrowed } = await moved();
    await borrowed.act({ type: 'chat', text: 'still me' });
    expect(await table.b.next('chat')).toMatchObject({ player: table.host.id, name: '小明', seat: 0 });
  });

  test("is retaken by `sit`, and the host's powers go there and back", async () => {
    const { table, borrowed } = await moved();
    const hush = { type: 'set_chat', open: false };
    expect([await borrowed.attempt(hush), await table.a.attempt(hush)]).toEqual(['ok', 'not_host']);
    await table.a.act({ type: 'sit' });
    await borrowed.until(() => borrowed.seat === null);
    expect([table.a.seat, table.a.state.host]).toEqual([0, table.host.id]);
    expect([await borrowed.attempt(hush), await table.a.attempt(hush)]).toEqual(['not_host', 'ok']);
    expect([await borrowed.tryMove('h8'), await table.a.tryMove('h8')]).toEqual(['not_seated', 'ok']);
    expect(await borrowed.attempt({ type: 'sit' })).toBe('not_allowed');
  });

  test('is retaken by its account on joining as a player, and not on coming to watch', async () => {
    const { table, phone, borrowed } = await moved(await api.account('Lender', 'password'));
    const laptop = await api.signIn('Lender', 'password');
    expect((await laptop.watch(table.room)).seat).toBeNull();
    expect((await laptop.join(table.room)).seat).toBe(0);
    await borrowed.until(() => borrowed.seat === null);
    expect(await phone.myRooms()).toEqual([]);
    expect((await phone.join(table.room)).seat).toBeNull();
  });

  test.each([
    ['changes its password', 'POST', '/api/me/password'],
    ['signs out everywhere', 'DELETE', '/api/sessions'],
  ])('is taken from the other device when its account %s', async (_, method, path) => {
    const { table, borrowed } = await moved(await api.account(`Robbed by ${method}`, 'password'));
    const body = method === 'POST' ? { password: 'password', new_password: 'another one' } : undefined;
    expect((await table.host.request(method, path, body)).status).toBe(200);
    await borrowed.until(() => borrowed.seat === null);
    expect(await borrowed.attempt({ type: 'resign' })).toBe('not_seated');
  });

  test('is not retaken by a guest on joining while the other device is there, or briefly away', async () => {
    const { table, borrowed } = await moved();
    expect((await table.host.join(table.room)).seat).toBeNull();
    await borrowed.close();
    await absence(api, table.room, 0);
    expect((await table.host.join(table.room)).seat).toBeNull();
  });

  test('is retaken by a guest on joining once the other device has been away for the grace', async () => {
    const { table, borrowed } = await moved(undefined, { grace_ms: 1000 });
    await borrowed.close();
    await absence(api, table.room, 0, 1500);
    expect((await table.host.join(table.room)).seat).toBe(0);
  });

  test('is taken from the other device when its owner is deleted', async () => {
    const { table, borrowed } = await moved();
    await table.host.delete('/api/me');
    await borrowed.until(() => borrowed.seat === null);
    expect(await borrowed.tryMove('h8')).toBe('not_seated');
  });

  test('is not there for a device that comes back after its owner was deleted', async () => {
    const { table, phone, borrowed } = await moved();
    await Promise.all([table.a.close(), table.b.close(), borrowed.close()]);
    await table.host.delete('/api/me');
    const again = await phone.join(table.room);
    await again.until(() => again.seat === null);
    expect(await again.tryMove('h8')).toBe('not_seated');
  });
});
