// A WebSocket that keeps what it hears, and holds every message to docs/schemas.
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import type { Endpoint } from './api';
import { checkMessage } from './schemas';
import { patiently } from './waiting';

export type Message = { type: string } & Record<string, any>;

export class Socket {
  readonly ws: WebSocket;
  readonly messages: Message[] = [];
  private readonly kind: 'room' | 'hub';
  private readonly taken = new Set<Message>();
  private readonly waiters = new Set<() => void>();
  private closeCode: number | undefined;
  private violation: Error | undefined;
  private lastId = 0;

  constructor(
    private readonly endpoint: Endpoint,
    path: string,
  ) {
    this.kind = path.startsWith('/ws/rooms/') ? 'room' : 'hub';
    const { port, ca, localAddress } = endpoint;
    this.ws = new WebSocket(`${ca ? 'wss' : 'ws'}://127.0.0.1:${port}${path}`, {
      perMessageDeflate: false,
      ca,
      localAddress,
    });
    // A close follows every error.
    this.ws.on('error', () => {});
    this.ws.on('close', (code: number) => {
      this.closeCode = code;
      this.waiters.forEach((wake) => wake());
    });
    this.ws.on('message', (data: Buffer) => {
      try {
        const message = JSON.parse(data.toString());
        checkMessage(this.kind, 'server', message);
        this.messages.push(message);
        this.heard(message);
      } catch (error) {
        this.violation ??= error as Error;
        endpoint.violations.push(error as Error);
      }
      this.waiters.forEach((wake) => wake());
    });
  }

  async opened(): Promise<this> {
    const open = new Promise((done, fail) => this.ws.once('open', done).once('error', fail));
    await patiently(open, () => 'the socket to open');
    return this;
  }

  /** A string goes as it is. */
  send(message: object | string): void {
    this.ws.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Sends with an id, and gives `ok` or the error's code. */
  async attempt(message: Message): Promise<string> {
    const id = ++this.lastId;
    this.send({ ...message, id });
    const reply = await this.take(`the reply to ${JSON.stringify(message)}`, (each) => each.id === id);
    if (reply.type === 'error') return reply.code;
    checkMessage(this.kind, 'client', message);
    return 'ok';
  }

  /** Sends, and throws unless the server accepts. */
  async act(message: Message): Promise<void> {
    const outcome = await this.attempt(message);
    if (outcome !== 'ok') throw new Error(`${JSON.stringify(message)} was refused: ${outcome}`);
  }

  /** The oldest matching message that no earlier call has given. */
  next(type: string, matches: (message: Message) => unknown = () => true): Promise<Message> {
    return this.take(`a ${type} message`, (message) => message.type === type && matches(message));
  }

  /** Every message of this type so far. */
  received(type: string): Message[] {
    return this.messages.filter((message) => message.type === type);
  }

  /** Returns once all that the server had sent before this call has arrived. */
  async sync(): Promise<void> {
    if (this.endpoint.lagMs) await sleep(this.endpoint.lagMs);
    await this.act({ type: 'ping' });
  }

  /** Waits for the socket to close, and gives the code. */
  closed(): Promise<number> {
    return this.until(() => this.closeCode, 'the socket to close');
  }

  async close(): Promise<void> {
    this.ws.close();
    await this.closed();
  }

  /** Waits until `probe` gives something truthy. It is tried again after each message. */
  async until<T>(probe: () => T, awaited = String(probe)): Promise<NonNullable<T>> {
    const context = () => `${awaited}; last heard ${JSON.stringify(this.messages.slice(-3))}`;
    let wake = () => {};
    const settled = new Promise<NonNullable<T>>((done, fail) => {
      wake = () => {
        if (this.violation) return fail(this.violation);
        const value = probe();
        if (!value && this.closeCode === undefined) return;
        this.waiters.delete(wake);
        if (value) done(value);
        else fail(new Error(`closed with ${this.closeCode} while waiting for ${context()}`));
      };
      this.waiters.add(wake);
      wake();
    });
    return patiently(settled, context).finally(() => this.waiters.delete(wake));
  }

  protected heard(_message: Message): void {}

  private take(awaited: string, matches: (message: Message) => unknown): Promise<Message> {
    return this.until(() => {
      const found = this.messages.find((message) => !this.taken.has(message) && matches(message));
      if (found) this.taken.add(found);
      return found;
    }, awaited);
  }
}
