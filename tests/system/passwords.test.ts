// Wrong passwords slow the guesser, and not the owner. Tokens that nobody uses can be made to expire.
import { describe, expect, test } from 'vitest';
import type { Api } from '../support/api';
import { ownServer, sharedServer } from '../support/fixtures';

const PASSWORD = 'the real one';
const ALLOWED = 2;

describe('wrong passwords', () => {
  const server = sharedServer({ rateLimits: true, flags: ['--wrong-passwords-per-minute', `${ALLOWED}`] });
  const { api } = server;
  const signIn = async (from: Api, name: string, extra: object = {}) =>
    (await from.request('POST', '/api/sessions', { name, password: PASSWORD, ...extra })).status;

  /** Guesses until it is stopped, and gives how many guesses were judged. */
  async function guess(from: Api, name: string, extra: (index: number) => object = () => ({})) {
    for (let index = 0; index < 10; index++) {
      const status = await signIn(from, name, { password: `guess ${index}`, ...extra(index) });
      if (status === 429) return index;
      expect(status).toBe(401);
    }
    throw new Error('ten guesses met no limit');
  }

  test('stop that address for that account, even with the right one, and nobody else', async () => {
    await Promise.all(['Ana', 'Bo'].map((name) => api.account(name, PASSWORD)));
    const guesser = server.from(2);
    expect(await guess(guesser, 'Ana')).toBe(ALLOWED);
    expect(await signIn(guesser, 'Ａna')).toBe(429);
    expect([await signIn(server.from(3), 'Ana'), await signIn(guesser, 'Bo')]).toEqual([201, 201]);
  });

  test('that are sent all at once are no more', async () => {
    await api.account('Cy', PASSWORD);
    const guesses = ['one', 'two', 'three', 'four', 'five'].map((word) => `guess ${word}`);
    const statuses = await Promise.all(guesses.map((password) => signIn(api, 'Cy', { password })));
    expect(statuses.sort()).toEqual([401, 401, 429, 429, 429]);
  });

  test("from a classmate at the owner's address do not lock out a known device, or a token", async () => {
    const [made, later, strange] = ['made', 'later', 'strange'].map((word) => word.padEnd(16, '-'));
    const owner = await api.guest();
    await owner.post('/api/accounts', { name: 'Di', password: PASSWORD, device_key: made });
    expect(await signIn(api, 'Di', { device_key: later })).toBe(201);
    // The classmate's own key is known too, but for another account.
    await (await api.guest()).post('/api/accounts', { name: 'Ed', password: PASSWORD, device_key: strange });
    await server.restart();

    expect(await guess(api, 'Di', (index) => ({ device_key: `${index}`.padEnd(64, '-') }))).toBe(ALLOWED);
    expect([await signIn(api, 'Di'), await signIn(api, 'Di', { device_key: strange })]).toEqual([429, 429]);
    for (const device_key of [made, later]) expect(await signIn(api, 'Di', { device_key })).toBe(201);
    await owner.post('/api/me/password', { password: PASSWORD, new_password: PASSWORD });
  });

  test('are limited for a known device, and for a token, wherever they go', async () => {
    const device_key = 'a borrowed telephone';
    const owner = await api.guest();
    await owner.post('/api/accounts', { name: 'Flo', password: PASSWORD, device_key });
    expect(await guess(api, 'Flo', () => ({ device_key }))).toBe(ALLOWED);
    expect(await signIn(server.from(2), 'Flo', { device_key, password: 'one more' })).toBe(429);

    const wrong = { password: 'a guess', new_password: 'a new one' };
    expect([
      await owner.refusal('POST', '/api/me/password', wrong),
      await owner.refusal('DELETE', '/api/me', wrong),
      await owner.on(server.from(3).endpoint).refusal('POST', '/api/me/password', wrong),
    ]).toEqual(['401 unauthorized', '401 unauthorized', '429 rate_limited']);
    expect(await signIn(server.from(4), 'Flo')).toBe(201);
  });

  test('from many addresses leave each one try, and the owner still gets in', async () => {
    await api.account('Gus', PASSWORD);
    const tries: number[] = [];
    while (tries.length < 30 && tries.at(-1) !== 1)
      tries.push(await guess(server.from(10 + tries.length), 'Gus'));
    expect(tries.slice(0, 10)).toEqual(Array(10).fill(ALLOWED));
    expect(tries.at(-1)).toBe(1);
    expect(await signIn(server.from(100), 'Gus')).toBe(201);
  });
});

test('with `token_expiry_s` an unused token stops working, and one with requests or a socket does not', async () => {
  const { api } = await ownServer({ flags: ['--token-expiry-s', '3'] });
  const [seated, subscribed] = [await api.guest(), await api.guest()];
  const sockets = [await seated.join(await seated.createRoom()), await subscribed.notices()];
  const busy = await api.guest();
  // However long the hashing takes.
  const meanwhile = await busy.notices();
  await busy.post('/api/accounts', { name: 'Ana', password: PASSWORD });
  const idle = await api.signIn('Ana', PASSWORD);
  await meanwhile.close();

  // To ask with the idle token would be to use it.
  await expect
    .poll(async () => (await busy.get('/api/sessions')).sessions)
    .toMatchObject([{ current: true }]);
  expect(await idle.refusal('GET', '/api/me')).toBe('401 unauthorized');
  for (const socket of sockets) await socket.sync();
  for (const player of [seated, subscribed, busy]) expect((await player.get('/api/me')).id).toBe(player.id);
  expect((await api.signIn('Ana', PASSWORD)).id).toBe(idle.id);
});
