// A socket that stays up: heartbeats, a probe on waking, and a new socket whenever the old one goes quiet.
import { ApiError, errorOf } from './api';
import type { Cancel, Platform, Socket } from './platform';
import type * as Wire from './protocol.generated';
import { isRecord } from './storage';

export const HEARTBEAT_MS = 10_000;
/** How long a ping, a request or a new socket may go unanswered. */
export const PATIENCE_MS = 6000;
/** Shorter after waking, when a dead socket is likely and the player is looking. */
export const PROBE_MS = 2000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 5000;
/** A node that steps aside closes with this, and refuses new sockets until the proxy notices, within a second. */
const TRY_AGAIN_LATER = 1013;
const QUICK_RETRY_MS = 250;
const QUICK_RETRIES = 8;

/** What is left for the listener, once pongs and the replies to requests are taken out. */
export type Pushed<Incoming> = Exclude<Incoming, Wire.Pong | Wire.Ok | Wire.Error>;

export interface ConnectionEvents<Incoming> {
  open: () => void;
  message: (message: Pushed<Incoming>) => void;
  /** Another socket follows, unless the listener calls `close`. `code` is 0 if we gave up on this one. */
  lost: (code: number) => void;
}

/** `Incoming` and `Outgoing` are the messages of one kind of socket, from the server and to it. */
export class Connection<Incoming, Outgoing extends { type: string; id?: number }> {
  private socket: Socket | null = null;
  private isOpen = false;
  private closed = false;
  private failures = 0;
  /** How many more tries come before the pauses start to grow. */
  private quickRetries = 0;
  private lastId = 0;
  private readonly replies = new Map<number, (error?: ApiError) => void>();
  /** The next heartbeat, or the next attempt. */
  private cancelNext?: Cancel;
  private cancelDeadline?: Cancel;
  private readonly cancelWake: Cancel;

  constructor(
    private readonly platform: Platform,
    private readonly path: string,
    private readonly events: ConnectionEvents<Incoming>,
  ) {
    this.cancelWake = platform.onWake(() => this.wake());
    this.connect();
  }

  /** Settles with the server's `ok` or `error`; rejects with `offline` if the socket goes first. */
  request(message: Outgoing): Promise<void> {
    if (!this.isOpen) return Promise.reject(new ApiError('offline', 'the socket is not open'));
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.replies.set(id, (error) => (error ? reject(error) : resolve()));
      this.send({ ...message, id }, PATIENCE_MS);
    });
  }

  /** Starts over on a new socket, after a pause that grows with each failure in a row. */
  retry(code = 0): void {
    if (this.closed) return;
    this.abandon();
    if (code === TRY_AGAIN_LATER && this.failures === 0) this.quickRetries = QUICK_RETRIES;
    const pause = this.nextPause();
    // The jitter spreads out a crowd that lost the server at one moment.
    this.cancelNext = this.platform.after(pause * (0.5 + this.platform.random() / 2), () => this.connect());
    this.events.lost(code);
  }

  /** Says that this socket works, so the next retry is quick again. */
  settle(): void {
    this.failures = this.quickRetries = 0;
  }

  close(): void {
    this.closed = true;
    this.cancelWake();
    this.abandon();
  }

  private nextPause(): number {
    if (this.quickRetries === 0) return Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS);
    this.quickRetries--;
    this.failures = 1;
    return QUICK_RETRY_MS;
  }

  private connect(): void {
    this.abandon();
    const socket: Socket = this.platform.connect(this.path, {
      open: () => this.socket === socket && this.opened(),
      message: (text) => this.socket === socket && this.receive(text),
      close: (code) => this.socket === socket && this.retry(code),
    });
    this.socket = socket;
    this.expectReply(PATIENCE_MS);
  }

  private opened(): void {
    this.isOpen = true;
    this.heard();
    this.beatLater();
    this.events.open();
  }

  private beatLater(): void {
    this.cancelNext = this.platform.after(HEARTBEAT_MS, () => {
      this.beatLater();
      this.send({ type: 'ping' }, PATIENCE_MS);
    });
  }

  private wake(): void {
    this.failures = 0;
    this.heard();
    if (this.isOpen) this.send({ type: 'ping' }, PROBE_MS);
    else this.connect();
  }

  private send(message: Outgoing | Wire.Ping, patienceMs: number): void {
    this.expectReply(patienceMs);
    this.socket?.send(JSON.stringify(message));
  }

  private expectReply(ms: number): void {
    this.cancelDeadline ??= this.platform.after(ms, () => this.retry());
  }

  private heard(): void {
    this.cancelDeadline?.();
    this.cancelDeadline = undefined;
  }

  private receive(text: string): void {
    this.heard();
    let message: unknown;
    try {
      message = JSON.parse(text);
    } catch {
      this.retry();
    }
    if (!isRecord(message) || message.type === 'pong') return;
    if (message.type !== 'ok' && message.type !== 'error')
      return this.events.message(message as Pushed<Incoming>);

    const reply = this.replies.get(message.id as number);
    this.replies.delete(message.id as number);
    reply?.(message.type === 'ok' ? undefined : errorOf(message));
  }

  /** A dead socket can take minutes to close, so nothing waits for that. */
  private abandon(): void {
    const { socket } = this;
    this.socket = null;
    this.isOpen = false;
    this.cancelNext?.();
    this.heard();
    socket?.close();
    for (const reply of this.replies.values()) reply(new ApiError('offline', 'the socket was lost'));
    this.replies.clear();
  }
}
