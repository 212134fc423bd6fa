// Ties the player to their WeChat identity, where the build's server is set up for it.
import { codeOf } from '../../core/api';
import type { App } from '../../core/app';
import type { Identity } from '../../core/session';
import { app, server, storedText } from '../state';
import { ignore } from './platform';

const LOGIN_TIMEOUT_MS = 5000;
const attempts = new WeakMap<App, Promise<void>>();

async function exchange({ api, session }: App): Promise<Identity> {
  const { code } = await new Promise<{ code: string }>((success, fail) =>
    wx.login({ timeout: LOGIN_TIMEOUT_MS, success, fail }),
  );
  return api.request('POST', '/api/wechat/sessions', { code, name: session.name() });
}

async function tie(current: App): Promise<void> {
  const { api, session, platform, currentRoom } = current;
  const tied = storedText(platform.storage, 'wechat-player', '');
  const known = session.identity.get();
  // Becoming another player in the middle of a game would lose the seat.
  if (known && (known.id === tied.get() || currentRoom.get())) return;
  if (!(await api.request<{ wechat_login: boolean }>('GET', '/api/server')).wechat_login) return;
  const identity = await exchange(current).catch((error: unknown) => {
    if (!known || codeOf(error) !== 'unauthorized') throw error;
    // Either the code or the token was refused. Asking for the profile replaces a dead token.
    return session.profile().then(() => exchange(current));
  });
  tied.set(session.adopt(identity).id);
}

/** Tries once a launch, and never rejects: after any failure the player is a guest. No other server gets a code. */
export function signIn(): Promise<void> {
  if (!BUILD_SERVER || server.get() !== BUILD_SERVER) return Promise.resolve();
  const attempt = attempts.get(app) ?? tie(app).catch(ignore);
  attempts.set(app, attempt);
  return attempt;
}
