// Ties the player to their WeChat identity, where the build's server is set up for it.
import { Api, ApiError, codeOf } from '../../core/api';
import type { App } from '../../core/app';
import { gamesAtStake } from '../../core/players/account';
import type { Identity } from '../../core/session';
import type { Store } from '../../core/store';
import { app, server, storedText } from '../state';
import { ignore } from './platform';

const LOGIN_TIMEOUT_MS = 5000;
const attempts = new WeakMap<App, Promise<void>>();

const hasLoginServer = (): boolean => Boolean(BUILD_SERVER) && server.get() === BUILD_SERVER;
/** The id of the player who is known to be this WeChat user. */
const tiedPlayer = ({ platform }: App): Store<string> => storedText(platform.storage, 'wechat-player', '');

async function exchange({ api, session }: App): Promise<Identity> {
  const { code } = await new Promise<{ code: string }>((success, fail) =>
    wx.login({ timeout: LOGIN_TIMEOUT_MS, success, fail }),
  );
  return api.request('POST', '/api/wechat/sessions', { code, name: session.name() });
}

function become(current: App, identity: Identity): void {
  tiedPlayer(current).set(identity.id);
  current.session.signIn(identity);
}

async function tie(current: App): Promise<void> {
  const { api, session, platform } = current;
  const known = session.identity.get();
  if (known && known.id === tiedPlayer(current).get()) return;
  if (!(await api.server()).wechat_login) return;
  const identity = await exchange(current).catch((error: unknown) => {
    if (!known || codeOf(error) !== 'unauthorized') throw error;
    // Either the code or the token was refused. Asking for the profile replaces a dead token.
    return session.profile().then(() => exchange(current));
  });
  if (identity.id === session.identity.get()?.id || (await gamesAtStake(current)) === 0) {
    return become(current, identity);
  }
  // This WeChat user is another player already. The guest keeps their games, and a later launch tries again.
  await new Api(platform, () => identity.token).request('DELETE', '/api/sessions/current');
}

/** Tries once a launch, and never rejects: after any failure the player is as before. No other server gets a code. */
export function signIn(): Promise<void> {
  if (!hasLoginServer()) return Promise.resolve();
  const attempt = attempts.get(app) ?? tie(app).catch(ignore);
  attempts.set(app, attempt);
  return attempt;
}

/** For a player whom the server has signed out. Rejects if WeChat or the server refuses. */
export async function signInAgain(): Promise<void> {
  const current = app;
  if (!hasLoginServer())
    throw new ApiError('not_allowed', 'only the server of the build is sent a login code');
  become(current, await exchange(current));
}
