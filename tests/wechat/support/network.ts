// wx.request and wx.connectSocket over real connections, to loopback alone.
import WebSocket from 'ws';
import { strict, type Refuse } from './typings';

const MOST_SOCKETS = 5;

export class Network {
  readonly sockets = new Set<WebSocket>();
  readonly requests: { url: string; header: Record<string, string> }[] = [];
  /** While it is down, nothing new connects. */
  down = false;
  private readonly silenced = new WeakSet<WebSocket>();

  constructor(
    private readonly refuse: Refuse,
    private readonly guard: (action: () => void) => void,
  ) {}

  /** Breaks every socket. */
  drop(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  /** Breaks every socket without telling the game, as a locked phone does. */
  silence(): void {
    for (const socket of this.sockets) this.silenced.add(socket);
    this.drop();
  }

  request = ({ url, method, header, data, dataType = 'json', success, fail }: any) => {
    this.check(url, 'http:');
    this.requests.push({ url, header });
    const exchange = async () => {
      if (this.down) throw new Error('the network is down');
      const reply = await fetch(url, { method, headers: header, body: data });
      return { statusCode: reply.status, data: await (dataType === 'json' ? reply.json() : reply.text()) };
    };
    exchange().then(
      (result) => this.guard(() => success(result)),
      (error) => this.guard(() => fail({ errMsg: `request:fail ${error.message}` })),
    );
  };

  connectSocket = ({ url }: any) => {
    this.check(url, 'ws:');
    if (this.sockets.size >= MOST_SOCKETS) this.refuse('a sixth socket');
    const socket = new WebSocket(url, { origin: 'weapp://wechat-game-runtime' });
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket)).on('error', () => {});
    let opened = false;
    socket.on('open', () => (opened = true));
    if (this.down) socket.terminate();
    const relay = (name: string, shape: (...values: any[]) => object) => (listener: any) =>
      void socket.on(
        name,
        (...values) => this.silenced.has(socket) || this.guard(() => listener(shape(...values))),
      );
    const task = {
      onOpen: relay('open', () => ({ header: {} })),
      onMessage: relay('message', (data) => ({ data: String(data) })),
      onClose: relay('close', (code, reason) => ({ code, reason: String(reason) })),
      onError: relay('error', (error) => ({ errMsg: error.message })),
      send: ({ data }: any) =>
        opened ? socket.send(data, () => {}) : this.refuse('a send before the socket opened'),
      close: ({ code }: any) => socket.close(code),
    };
    return strict('SocketTask', task, this.refuse);
  };

  private check(url: string, protocol: string): void {
    if (!url.startsWith(`${protocol}//127.0.0.1:`)) this.refuse(`${url} is not a test's server`);
  }
}
