// The app's one socket outside rooms. The lobby, quick match and the player's notices share it, and it is open
// only while one of them needs it.
import { ApiError } from '../api';
import { Connection, type Pushed } from '../connection';
import type { Cancel, Platform } from '../platform';
import type { HubClientMessage, HubServerMessage } from '../protocol';
import { createSignal, createStore } from '../store';

/** The pause before a subscription that the server refused is asked for again. */
export const RESUBSCRIBE_MS = 5000;

export class Hub {
  /** The server forgets everything with a socket, so on each `open` its users ask again for what they want. */
  readonly link = createStore<'closed' | 'connecting' | 'open' | 'lost'>('closed');
  readonly messages = createSignal<Pushed<HubServerMessage>>();
  private connection: Connection<HubServerMessage, HubClientMessage> | null = null;
  private readonly users = new Set<object>();

  constructor(private readonly platform: Platform) {}

  /** Keeps the socket up, through any break, until the result is called. */
  hold(): Cancel {
    const user = {};
    this.users.add(user);
    if (!this.connection) this.connect();
    return () => {
      this.users.delete(user);
      if (this.users.size > 0) return;
      this.connection?.close();
      this.connection = null;
      this.link.set('closed');
    };
  }

  /** Settles with the server's `ok` or `error`; rejects with `offline` if the socket is not open, or goes first. */
  async request(message: HubClientMessage): Promise<void> {
    const { connection } = this;
    if (!connection) throw new ApiError('offline', 'the socket is not open');
    await connection.request(message);
    connection.settle();
  }

  /** Starts over on a new socket. */
  reconnect(): void {
    if (this.link.get() === 'open') this.connection?.retry();
  }

  private connect(): void {
    this.connection = new Connection(this.platform, '/ws/hub', {
      open: () => this.link.set('open'),
      message: (message) => this.messages.emit(message),
      lost: () => this.link.set('lost'),
    });
    this.link.set('connecting');
  }
}
