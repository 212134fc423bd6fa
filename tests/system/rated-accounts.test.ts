// The server's setting that keeps rated play for accounts.
import { expect, test } from 'vitest';
import { ownServer, sharedServer } from '../support/fixtures';
import { pair, seekAs } from '../support/quick-match';
import { Table } from '../support/table';

const { api } = sharedServer({ flags: ['--rated-needs-account', '--match-bot-offer-ms', '500'] });
const account = (name: string) => api.account(name, 'password');

test('the server says whether rated play needs an account, which by default it does not', async () => {
  expect((await api.get('/api/server')).rated_needs_account).toBe(true);
  expect((await (await ownServer()).api.get('/api/server')).rated_needs_account).toBe(false);
});

test('a guest makes and plays unrated rooms only', async () => {
  const table = await Table.open(api);
  await table.winAs();
  expect(await table.host.refusal('POST', '/api/rooms', { rated: true })).toBe('403 not_allowed');
});

test('a guest only watches in a rated room, until they sign up', async () => {
  const [host, guest] = [await account('Host'), await api.guest()];
  const room = await host.createRoom({ rated: true });
  const [a, b] = [await host.join(room), await guest.join(room)];
  expect([b.seat, await b.attempt({ type: 'sit' })]).toEqual([null, 'not_allowed']);
  expect(await a.attempt({ type: 'give_seat', seat: 1, player: guest.id })).toBe('not_allowed');

  await guest.post('/api/accounts', { name: 'Signed Up', password: 'password' });
  await expect.poll(() => b.attempt({ type: 'sit' })).toBe('ok');
  expect(b.game).toMatchObject({ status: 'playing', rated: true });
});

test('quick match pairs guests with guests, unrated, and accounts with accounts', async () => {
  const [guest, member] = [await api.guest(), await account('Member')];
  const apart = [await seekAs(guest, 'renju'), await seekAs(member, 'renju')];
  for (const lobby of apart) await lobby.next('bot_offer');
  for (const lobby of apart) await lobby.act({ type: 'cancel' });

  for (const [players, rated] of [
    [[guest, await api.guest()], false],
    [[member, await account('Another')], true],
  ] as const) {
    const { room, first, second } = await pair([...players], 'renju');
    const table = await Table.join(room, first, second);
    await table.winAs();
    expect(await table.record()).toMatchObject({ rated, counted: true });
  }
});
