// Keeps the hub's `me` topic subscribed for whoever plays on this device, and passes on its notices.
import { codeOf } from '../api';
import type { Cancel, Platform } from '../platform';
import type { Notice } from '../protocol';
import type { Identity, Session } from '../session';
import { createSignal } from '../store';
import { RESUBSCRIBE_MS, type Hub } from './hub';

export class PlayerFeed {
  readonly notices = createSignal<Notice>();
  /** The subscription has begun, or begun again. Whatever happened before it was not told. */
  readonly subscribed = createSignal<void>();
  private running = false;
  private identity: Identity | null = null;
  private release: Cancel | null = null;
  private cancelRetry?: Cancel;

  constructor(
    private readonly platform: Platform,
    private readonly hub: Hub,
    private readonly session: Session,
  ) {
    session.identity.subscribe(() => this.followPlayer());
    session.banned.subscribe(() => this.followPlayer());
    hub.link.subscribe((link) => link === 'open' && void this.subscribe());
    hub.messages.subscribe(
      (message) => message.type === 'notice' && this.identity && this.notices.emit(message),
    );
  }

  /** From now on the socket is open whenever the device has a player. */
  start(): void {
    this.running = true;
    this.followPlayer();
  }

  stop(): void {
    this.running = false;
    this.followPlayer();
  }

  private followPlayer(): void {
    const wanted = this.running && !this.session.banned.get() ? this.session.identity.get() : null;
    const before = this.identity;
    this.identity = wanted;
    if (wanted?.token === before?.token) return;
    if (wanted) {
      this.release ??= this.hub.hold();
    } else {
      this.release?.();
      this.release = null;
    }
    if (this.hub.link.get() !== 'open') return;
    // If this fails the socket has gone, and the subscription with it.
    if (before) this.hub.request({ type: 'unsubscribe', topic: 'me' }).catch(() => undefined);
    void this.subscribe();
  }

  private async subscribe(): Promise<void> {
    const { identity } = this;
    this.cancelRetry?.();
    if (!identity) return;
    const isCurrent = (): boolean => this.identity?.token === identity.token;
    try {
      await this.hub.request({ type: 'subscribe', topic: 'me', token: identity.token });
      if (isCurrent()) this.subscribed.emit();
    } catch (error) {
      if (codeOf(error) === 'offline') return;
      // A dead or banned token leaves the session, and so ends this feed. Any other failure may pass.
      await this.session.noteRefusal(identity, error).catch(() => undefined);
      if (isCurrent()) this.cancelRetry = this.platform.after(RESUBSCRIBE_MS, () => void this.subscribe());
    }
  }
}
