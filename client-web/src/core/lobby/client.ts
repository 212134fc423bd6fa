// The live list of rooms, and the search for a quick match.
import { codeOf } from '../api';
import type { App } from '../app';
import { Connection } from '../connection';
import type { HubClientMessage, HubServerMessage, Listing, Rule, Settings } from '../protocol';
import { createSignal, createStore, patch } from '../store';

export interface Seek {
  rule: Rule;
  since: number;
  /** The level of the bot on offer, once the wait has been long. */
  botLevel: number | null;
}

export interface LobbyModel {
  link: 'connecting' | 'open' | 'lost';
  /** The newest rooms: one page. */
  rooms: Listing[];
  seek: Seek | null;
  /** The error code that ended the last seek. */
  error: string | null;
}

/** The room to create when the offered bot is accepted. */
export function offeredBotSettings(rule: Rule, level: number): Partial<Settings> {
  return { rule, bot: { level, style: 'balanced', after_ms: 0 }, hints: true, listed: false };
}

export class LobbyClient {
  readonly model = createStore<LobbyModel>({ link: 'connecting', rooms: [], seek: null, error: null });
  /** The code of a room where this player now has a seat. */
  readonly matched = createSignal<string>();
  private readonly connection: Connection<HubServerMessage, HubClientMessage>;

  constructor(private readonly app: App) {
    this.connection = new Connection(app.platform, '/ws/lobby', {
      open: () => void this.sendSeek(),
      message: (message) => this.receive(message),
      lost: () => patch(this.model, { link: 'lost' }),
    });
  }

  /** Goes on through reconnections until it is matched or cancelled. */
  seek(rule: Rule): void {
    patch(this.model, { seek: { rule, since: this.app.platform.now(), botLevel: null }, error: null });
    void this.sendSeek();
  }

  cancel(): void {
    patch(this.model, { seek: null });
    // If this fails the socket has gone, and the seek with it.
    this.connection.request({ type: 'cancel' }).catch(() => undefined);
  }

  close(): void {
    this.connection.close();
  }

  private async sendSeek(): Promise<void> {
    if (!this.model.get().seek) return;
    try {
      await this.app.session.asPlayer(async ({ token }) => {
        const { seek } = this.model.get();
        if (seek) await this.connection.request({ type: 'seek', token, rule: seek.rule });
      });
    } catch (error) {
      const code = codeOf(error);
      const willResend = code === 'offline' && this.model.get().link !== 'open';
      if (!willResend) patch(this.model, { seek: null, error: code });
    }
  }

  private receive(message: HubServerMessage): void {
    const { seek } = this.model.get();
    if (message.type === 'lobby') {
      this.connection.settle();
      patch(this.model, { link: 'open', rooms: message.rooms });
    } else if (message.type === 'bot_offer' && seek) {
      patch(this.model, { seek: { ...seek, botLevel: message.level } });
    } else if (message.type === 'matched') {
      patch(this.model, { seek: null });
      this.matched.emit(message.room);
    }
  }
}
