// A player sees where they are signed in, and can sign out any one device.
import { expect, test } from 'vitest';
import { Player } from '../support/api';
import { sharedSubject } from './subject';

const subject = sharedSubject();
const { api } = subject;
const PASSWORD = 'password';
const HOUR_MS = 3_600_000;

async function signInWith(userAgent: string, name: string): Promise<Player> {
  const credentials = { name, password: PASSWORD };
  const { body } = await api.request('POST', '/api/sessions', credentials, { 'user-agent': userAgent });
  return new Player(subject, body);
}
const devicesOf = async (player: Player): Promise<any[]> => (await player.get('/api/sessions')).sessions;
const ownId = async (player: Player) => (await devicesOf(player)).find(({ current }) => current).id;

test('the list has each device, says which is asking, and gives away no token', async () => {
  const first = await api.account('Collector', PASSWORD);
  const agent = 'Phone/1.0 ("<b>\\)';
  const [phone, laptop] = [await signInWith(agent, 'Collector'), await signInWith('Laptop', 'Collector')];
  const devices = await devicesOf(phone);
  const recent = expect.toSatisfy((at) => Math.abs(at - Date.now()) < HOUR_MS);
  expect(devices).toHaveLength(3);
  expect(devices).toEqual(
    expect.arrayContaining([
      { id: await ownId(first), user_agent: null, created_at: recent, used_at: recent, current: false },
      { id: await ownId(phone), user_agent: agent, created_at: recent, used_at: recent, current: true },
      { id: await ownId(laptop), user_agent: 'Laptop', created_at: recent, used_at: recent, current: false },
    ]),
  );
  for (const { token } of [first, phone, laptop]) expect(JSON.stringify(devices)).not.toContain(token);
  const withId = new Player(subject, { ...phone, token: devices[0].id });
  expect(await withId.refusal('GET', '/api/me')).toBe('401 unauthorized');
  expect(await api.refusal('GET', '/api/sessions')).toBe('401 unauthorized');
});

test('a user agent that is very long, or not UTF-8, leaves the list readable', async () => {
  await api.account('Verbose', PASSWORD);
  await signInWith('x'.repeat(8000), 'Verbose');
  const devices = await devicesOf(await signInWith('Caf\u00e9 \u00ff', 'Verbose'));
  expect(devices).toHaveLength(3);
  expect(JSON.stringify(devices).length).toBeLessThan(2000);
});

test("signing out a device closes its sockets, and no other device's", async () => {
  const laptop = await api.account('Robbed', PASSWORD);
  const phone = await api.signIn('Robbed', PASSWORD);
  const room = await laptop.createRoom();
  const [kept, ...lost] = [await laptop.join(room), await phone.join(room), await phone.notices()];
  const path = `/api/sessions/${await ownId(phone)}`;
  expect(await laptop.delete(path)).toEqual({});

  for (const socket of lost) expect(await socket.closed()).toBe(4001);
  expect(await phone.refusal('GET', '/api/me')).toBe('401 unauthorized');
  await kept.sync();
  expect(await devicesOf(laptop)).toMatchObject([{ current: true }]);
  expect(await laptop.refusal('DELETE', path)).toBe('404 not_found');
});

test("nobody signs out another player's device", async () => {
  const [owner, stranger] = [await api.guest(), await api.guest()];
  for (const id of [await ownId(owner), 'nothing', '%25'])
    expect(await stranger.refusal('DELETE', `/api/sessions/${id}`)).toBe('404 not_found');
  for (const player of [owner, stranger]) expect(await devicesOf(player)).toHaveLength(1);
});

test.each([['x'.repeat(15)], ['x'.repeat(65)], [7]])('a device key may not be %j', async (device_key) => {
  const guest = await api.guest();
  for (const path of ['/api/accounts', '/api/sessions']) {
    expect(await guest.refusal('POST', path, { name: 'Keyed', password: PASSWORD, device_key })).toMatch(
      /^(400 bad_message|413 too_large)$/,
    );
  }
});
