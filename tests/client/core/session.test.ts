import { expect, it } from 'vitest';
import { deletePlayer, signOut } from '../../../client-web/src/core/players/account';
import { createRoom } from '../../../client-web/src/core/setup/settings';
import { errorText } from '../../../client-web/src/core/strings/errors';
import { fakeApp } from './fake-platform';

const unauthorized = (): [number, object] => [401, { code: 'unauthorized', message: 'unknown token' }];

it('makes one guest, under the name that was shown, however many ask at once', async () => {
  const { app, platform } = fakeApp();
  const shown = app.session.name();
  const [first, second] = await Promise.all([app.session.ensure(), app.session.ensure()]);
  expect(first).toEqual({ id: 'p1', name: shown, token: 'token-p1' });
  expect(second).toEqual(first);
  expect(platform.requests).toHaveLength(1);
});

it('takes up a guest that another tab made', async () => {
  const one = fakeApp();
  const two = fakeApp(one.platform.items);
  const guest = await one.app.session.ensure();
  expect(await two.app.session.ensure()).toEqual(guest);
  expect(two.platform.requests).toEqual([]);
});

it('replaces an expired guest, keeps the name, and tries again', async () => {
  const { app, platform } = fakeApp();
  const { name } = await app.session.ensure();
  platform.routes['POST /api/rooms'] = ({ headers }) =>
    headers.Authorization === 'Bearer token-p2' ? [201, { room: '123456' }] : unauthorized();
  expect(await createRoom(app, {})).toMatchObject({ room: '123456' });
  expect(app.session.identity.get()).toMatchObject({ id: 'p2', name });
});

it('keeps the player when the network is down or a password is wrong', async () => {
  const { app, platform } = fakeApp();
  await app.session.ensure();
  await expect(signOut(app, 'everywhere')).rejects.toMatchObject({ code: 'offline' });
  platform.routes['DELETE /api/me'] = unauthorized;
  await expect(deletePlayer(app, 'guess')).rejects.toMatchObject({ code: 'wrong_password' });
  expect(app.session.identity.get()?.id).toBe('p1');
});

it('leaves no token or name behind after signing out', async () => {
  const { app, platform } = fakeApp();
  const { name, token } = await app.session.ensure();
  platform.routes['DELETE /api/sessions/current'] = () => [200, {}];
  await signOut(app, 'here');
  const stored = [...platform.items.values()].join();
  expect(stored).not.toContain(token);
  expect(stored).not.toContain(name);
});

it('reads a proxy’s error page as a busy server, and an unknown code as a plain failure', async () => {
  const { app, platform } = fakeApp();
  platform.http = async () => ({ status: 502, body: '<h1>Bad gateway</h1>' });
  await expect(app.api.rooms()).rejects.toMatchObject({ code: 'unavailable' });
  expect(errorText('constructor', 'en')).toBe(errorText('unknown', 'en'));
});
