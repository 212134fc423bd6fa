// What a player can do with their account. Each call rejects with an `ApiError`.
import { ApiError, codeOf } from '../api';
import type { App } from '../app';
import type { Profile } from '../protocol';
import type { Identity } from '../session';

export const MIN_PASSWORD_LENGTH = 6;
export const MAX_PASSWORD_LENGTH = 128;

/** The guest keeps its games. */
export async function createAccount({ session, api }: App, name: string, password: string): Promise<void> {
  session.keepName(
    await session.asPlayer(() => api.request<Profile>('POST', '/api/accounts', { name, password })),
  );
}

export async function signIn(
  { session, api, currentRoom }: App,
  name: string,
  password: string,
): Promise<void> {
  session.adopt(await api.request<Identity>('POST', '/api/sessions', { name, password }));
  currentRoom.set('');
}

/** Where no name was typed, `unauthorized` can only mean the password. */
function blamePassword(error: unknown): never {
  throw codeOf(error) === 'unauthorized' ? new ApiError('wrong_password', 'the password is wrong') : error;
}

/** Signs out every other device. */
export async function changePassword({ api }: App, password: string, newPassword: string): Promise<void> {
  await api.request('POST', '/api/me/password', { password, new_password: newPassword }).catch(blamePassword);
}

function leave({ session, currentRoom }: App): void {
  session.forget();
  currentRoom.set('');
}

export async function signOut(app: App, where: 'here' | 'everywhere'): Promise<void> {
  try {
    await app.api.request('DELETE', where === 'here' ? '/api/sessions/current' : '/api/sessions');
  } catch (error) {
    // A token that the server has dropped is signed out already, but it cannot speak for other devices.
    if (where !== 'here' || codeOf(error) !== 'unauthorized') throw error;
  }
  leave(app);
}

/** The profile and every game, as JSON text. */
export async function exportData({ api }: App): Promise<string> {
  return JSON.stringify(await api.request('GET', '/api/me/export'), null, 2);
}

/** A guest has no password. */
export async function deletePlayer(app: App, password?: string): Promise<void> {
  await app.api.request('DELETE', '/api/me', password === undefined ? {} : { password }).catch(blamePassword);
  leave(app);
}
