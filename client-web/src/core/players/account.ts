// What a player can do with their account. Each call rejects with an `ApiError`.
import { ApiError, codeOf } from '../api';
import type { App } from '../app';
import type { Profile } from '../protocol';
import type { Identity } from '../session';

export const MIN_PASSWORD_LENGTH = 6;
export const MAX_PASSWORD_LENGTH = 128;

/** The guest keeps its games. */
export async function createAccount({ session, api }: App, name: string, password: string): Promise<void> {
  session.keepProfile(
    await session.asPlayer(() => api.request<Profile>('POST', '/api/accounts', { name, password })),
  );
}

/** How many unfinished games the device's guest would leave behind by signing in. An account's stay its own. */
export async function gamesAtStake({ session, api, myGames }: App): Promise<number> {
  await myGames.refresh();
  const identity = session.identity.get();
  const { rooms, error } = myGames.model.get();
  if (!identity || session.banned.get()) return 0;
  if (error) throw new ApiError(error, 'the unfinished games could not be listed');
  return rooms?.length && (await api.profile(identity.id)).guest ? rooms.length : 0;
}

/** Rejects with `games_in_progress` if a guest has more unfinished games than the player was `warnedOf`. */
export async function signIn(app: App, name: string, password: string, warnedOf = 0): Promise<void> {
  if ((await gamesAtStake(app)) > warnedOf)
    throw new ApiError('games_in_progress', 'the guest has unfinished games');
  app.session.signIn(await app.api.request<Identity>('POST', '/api/sessions', { name, password }));
}

/** The server says `unauthorized` both to a wrong password and to a dead token, so this finds out which. */
function withPassword({ session, api }: App, call: () => Promise<unknown>): Promise<unknown> {
  return session.asThisPlayer(() =>
    call().catch(async (error: unknown) => {
      if (codeOf(error) !== 'unauthorized') throw error;
      await api.request('GET', '/api/me');
      throw new ApiError('wrong_password', 'the password is wrong');
    }),
  );
}

/** Signs out every other device. */
export async function changePassword(app: App, password: string, newPassword: string): Promise<void> {
  const body = { password, new_password: newPassword };
  await withPassword(app, () => app.api.request('POST', '/api/me/password', body));
}

export async function signOut({ session, api }: App, where: 'here' | 'everywhere'): Promise<void> {
  if (where === 'everywhere') {
    await session.asThisPlayer(() => api.request('DELETE', '/api/sessions'));
  } else {
    await api.request('DELETE', '/api/sessions/current').catch((error: unknown) => {
      // A token that the server has dropped is signed out already.
      if (codeOf(error) !== 'unauthorized') throw error;
    });
  }
  session.forget();
}

/** The profile and every game, as JSON text. */
export async function exportData({ session, api }: App): Promise<string> {
  return JSON.stringify(await session.asThisPlayer(() => api.request('GET', '/api/me/export')), null, 2);
}

/** A guest has no password. */
export async function deletePlayer(app: App, password?: string): Promise<void> {
  await withPassword(app, () =>
    app.api.request('DELETE', '/api/me', password === undefined ? {} : { password }),
  );
  app.session.forget();
}

/** Whether the player is a guest, or would be one, on a server that rates only games between accounts. */
export async function ratedNeedsAccount({ session, api }: App): Promise<boolean> {
  if (!(await api.server()).rated_needs_account) return false;
  const identity = session.identity.get();
  return identity ? (await api.profile(identity.id)).guest : !session.signedOut.get();
}
