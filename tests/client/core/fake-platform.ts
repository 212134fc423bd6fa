// A Platform whose time, network and storage are in the test's hands.
import { randomUUID } from 'node:crypto';
import { createApp } from '../../../client-web/src/core/app';
import type { HttpRequest, Platform, SocketEvents } from '../../../client-web/src/core/platform';
import { createSignal } from '../../../client-web/src/core/store';

/** Lets every settled promise run its handlers. */
export const settle = () => new Promise((done) => setImmediate(done));

export class FakeSocket {
  sent: any[] = [];
  closed = false;

  constructor(
    readonly path: string,
    readonly events: SocketEvents,
  ) {}

  send = (text: string) => void this.sent.push(JSON.parse(text));
  close = () => void (this.closed = true);
  sentOf = (type: string) => this.sent.filter((message) => message.type === type);

  async open() {
    this.events.open();
    await settle();
  }

  async tell(...messages: object[]) {
    for (const message of messages) this.events.message(JSON.stringify(message));
    await settle();
  }

  /** Replies to the newest request: `ok`, or an error with this code. */
  reply(code?: string) {
    const { id } = this.sent.filter((message) => message.id).at(-1);
    return this.tell(code ? { type: 'error', id, code, message: code } : { type: 'ok', id });
  }

  async drop(code = 1006) {
    this.events.close(code);
    await settle();
  }
}

export class FakePlatform implements Platform {
  languages = ['en-GB'];
  sockets: FakeSocket[] = [];
  requests: HttpRequest[] = [];
  /** By `METHOD path`. Any other request finds the network down. */
  routes: Record<string, (request: HttpRequest) => [number, object]> = {
    'POST /api/players': ({ body }) => {
      const id = `p${++this.guests}`;
      return [201, { id, name: JSON.parse(body!).name, token: `token-${id}` }];
    },
  };
  private guests = 0;
  private time = 1_000_000;
  private timers = new Set<{ at: number; action: () => void }>();
  private woken = createSignal<void>();
  private written = createSignal<void>();
  visible = true;

  constructor(readonly items = new Map<string, string>()) {}

  storage = {
    get: (key: string) => this.items.get(key) ?? null,
    set: (key: string, text: string) => void this.items.set(key, text),
    onChange: this.written.subscribe,
  };
  /** What a browser does after another tab has written. */
  tellOfWrite = () => this.written.emit();
  now = () => this.time;
  random = () => 0.5;
  newSecret = () => randomUUID();
  isVisible = () => this.visible;
  onWake = this.woken.subscribe;
  wake = () => this.woken.emit();
  vibrate = () => {};
  copyText = async () => true;

  http = async (request: HttpRequest) => {
    this.requests.push(request);
    const [status, body] = this.routes[`${request.method} ${request.path}`](request);
    return { status, body: JSON.stringify(body) };
  };

  connect = (path: string, events: SocketEvents) => {
    this.sockets.push(new FakeSocket(path, events));
    return this.socket;
  };

  after = (ms: number, action: () => void) => {
    const timer = { at: this.time + ms, action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  };

  get socket() {
    return this.sockets.at(-1)!;
  }

  get timerCount() {
    return this.timers.size;
  }

  async advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.timers.delete(next);
      this.time = next.at;
      next.action();
      await settle();
    }
    this.time = end;
  }
}

export function fakeApp(items?: Map<string, string>) {
  const platform = new FakePlatform(items);
  return { platform, app: createApp(platform) };
}
