// What every screen shares, on any host.
import type { Api } from './api';
import { LANGUAGES, pickLanguage, type Language } from './i18n';
import type { Platform } from './platform';
import { loadPreferences, type Preferences } from './preferences';
import { Session } from './session';
import { isArrayOf, isOneOf, isString, storedValue } from './storage';
import { createStore, type Store } from './store';

export interface App {
  platform: Platform;
  /** Follows the device until the user picks one. */
  language: Store<Language>;
  preferences: Store<Preferences>;
  session: Session;
  api: Api;
  /** The ids of players whose chat is not shown. */
  muted: Store<string[]>;
  /** The room where this player has an unfinished game, or an empty string. */
  currentRoom: Store<string>;
  /** The room whose screen is showing. Nobody is told about what they can see. */
  roomInView: Store<string | null>;
}

export function createApp(platform: Platform): App {
  const stored = <T>(key: string, fallback: T, isValid: (data: unknown) => data is T): Store<T> =>
    storedValue(platform.storage, {
      key,
      version: 1,
      fallback,
      read: (data) => (isValid(data) ? data : undefined),
    });

  const language = stored('language', pickLanguage(platform.languages), isOneOf(LANGUAGES));
  const session = new Session(platform, language);
  return {
    platform,
    language,
    preferences: loadPreferences(platform.storage),
    session,
    api: session.api,
    muted: stored('muted', [], isArrayOf(isString)),
    currentRoom: stored('current-room', '', isString),
    roomInView: createStore<string | null>(null),
  };
}
