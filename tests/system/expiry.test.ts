import { test } from 'vitest';
import { sharedServer } from '../support/fixtures';
import { Table } from '../support/table';

const { api } = sharedServer({ flags: ['--room-expiry-s', '2', '--guest-expiry-s', '3'] });
const status = async (path: string) => (await api.request('GET', path)).status;
// A look at a room may count as using it, so looks must be further apart than its life.
const rarely = { interval: 4000 };

test.concurrent(
  'an idle room expires and an occupied one does not, and finished games stay',
  async ({ expect }) => {
    const [occupied, idle] = [await Table.open(api), await Table.open(api)];
    const game = await idle.winAs();
    await Promise.all([idle.a.close(), idle.b.close()]);
    await expect.poll(() => status(`/api/rooms/${idle.room}`), rarely).toBe(404);
    expect((await api.get(`/api/games/${game}`)).players.black.name).toBe('小明');
    await occupied.play('h8');
    expect((await occupied.host.get('/api/me')).id).toBe(occupied.host.id);
  },
);

test.concurrent('an unused guest expires, and an account does not', async ({ expect }) => {
  const [account, guest] = [await api.account('Lasting', 'password'), await api.guest()];
  await expect.poll(() => status(`/api/players/${guest.id}`)).toBe(404);
  expect(await guest.refusal('GET', '/api/me')).toBe('401 unauthorized');
  expect((await account.get('/api/me')).name).toBe('Lasting');
});
