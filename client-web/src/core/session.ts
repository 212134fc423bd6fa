// Who is playing on this device. A guest is made on first need, so nobody has to sign up.
import { Api, codeOf } from './api';
import type { Language } from './i18n';
import type { Platform } from './platform';
import type { Person, Profile } from './protocol';
import { isRecord, isString, storedValue, type Stored, type StoredFormat } from './storage';
import type { Readable } from './store';
import { inventName } from './strings/guest-names';

export interface Identity extends Person {
  token: string;
}

const identityFormat: StoredFormat<Identity | null> = {
  key: 'identity',
  version: 1,
  fallback: null,
  read: (data) =>
    isRecord(data) && isString(data.id) && isString(data.name) && isString(data.token)
      ? { id: data.id, name: data.name, token: data.token }
      : null,
};

export class Session {
  readonly identity: Stored<Identity | null>;
  readonly api: Api;
  /** The name that the next guest takes; empty until one is chosen or invented. */
  private readonly guestName: Stored<string>;
  private readonly nameSeed: number;
  private creating: Promise<Identity> | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly language: Readable<Language>,
  ) {
    this.identity = storedValue(platform.storage, identityFormat);
    this.guestName = storedValue(platform.storage, {
      key: 'guest-name',
      version: 1,
      fallback: '',
      read: (data) => (isString(data) ? data : undefined),
    });
    this.nameSeed = platform.random();
    this.api = new Api(platform, () => this.identity.get()?.token);
  }

  /** The name that others see, or will. */
  name(): string {
    return (
      this.identity.get()?.name ?? (this.guestName.get() || inventName(this.nameSeed, this.language.get()))
    );
  }

  /** The player, after making a guest if there is none. */
  ensure(): Promise<Identity> {
    const known = this.identity.get() ?? this.adoptFromOtherTab();
    if (known) return Promise.resolve(known);
    this.creating ??= this.api
      .request<Identity>('POST', '/api/players', { name: this.name() })
      .then((guest) => {
        this.guestName.set(guest.name);
        return this.adopt(guest);
      })
      .finally(() => (this.creating = null));
    return this.creating;
  }

  /** Runs a call that needs a player. If the server no longer knows the token, a new guest tries once more. */
  async asPlayer<T>(call: (identity: Identity) => Promise<T>): Promise<T> {
    const identity = await this.ensure();
    try {
      return await call(identity);
    } catch (error) {
      if (codeOf(error) !== 'unauthorized') throw error;
      this.drop(identity.token);
      return call(await this.ensure());
    }
  }

  /** Forgets a token that the server refuses, unless another has replaced it. */
  drop(token: string): void {
    if (this.identity.get()?.token !== token) return;
    const other = this.adoptFromOtherTab();
    if (!other || other.token === token) this.identity.set(null);
  }

  adopt({ id, name, token }: Identity): Identity {
    const identity = { id, name, token };
    this.identity.set(identity);
    return identity;
  }

  /** Leaves no trace of the player on this device. */
  forget(): void {
    this.guestName.set('');
    this.identity.set(null);
  }

  profile(): Promise<Profile> {
    return this.asPlayer(async () => this.keepName(await this.api.request<Profile>('GET', '/api/me')));
  }

  async rename(name: string): Promise<void> {
    const profile = await this.asPlayer(() => this.api.request<Profile>('POST', '/api/me', { name }));
    this.guestName.set(this.keepName(profile).name);
  }

  keepName(profile: Profile): Profile {
    this.identity.update((was) => (was && was.name !== profile.name ? { ...was, name: profile.name } : was));
    return profile;
  }

  private adoptFromOtherTab(): Identity | null {
    const stored = storedValue(this.platform.storage, identityFormat).get();
    return stored && this.identity.saved() ? this.adopt(stored) : null;
  }
}
