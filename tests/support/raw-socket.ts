// A WebSocket with no library behind it, for tests that choose every byte and where each write ends.
import { once } from 'node:events';
import { type Socket, connect } from 'node:net';
import { onTestFinished } from 'vitest';
import type { Endpoint } from './api';
import { patiently } from './waiting';

/** A frame's first byte. `MORE` and `LAST` go on with a message that `FIRST` began. */
export const [TEXT, FIRST, MORE, LAST, CLOSE, PING, PONG] = [0x81, 0x01, 0x00, 0x80, 0x88, 0x89, 0x8a];
const MASK = Buffer.from([0x37, 0xfa, 0x21, 0x3d]);

export function frame(kind: number, payload: string | Buffer = ''): Buffer {
  const masked = Buffer.from(payload).map((byte, index) => byte ^ MASK[index % 4]);
  const size = masked.length;
  const length = size < 126 ? [0x80 | size] : [0x80 | 126, size >> 8, size & 0xff];
  return Buffer.concat([Buffer.from([kind, ...length]), MASK, masked]);
}

export const closeFrame = (code: number, reason: string | Buffer = '') =>
  frame(CLOSE, Buffer.concat([Buffer.from([code >> 8, code & 0xff]), Buffer.from(reason)]));

export class RawSocket {
  readonly connection: Socket;
  private unread = Buffer.alloc(0);
  private readonly chunks: AsyncIterator<Buffer>;

  private constructor(port: number) {
    this.connection = connect({ port, host: '127.0.0.1', noDelay: true, allowHalfOpen: true });
    this.chunks = this.connection.iterator({ destroyOnReturn: false });
    onTestFinished(() => void this.connection.destroy());
  }

  /** For the running test. */
  static async open({ port }: Endpoint, path = '/ws/hub'): Promise<RawSocket> {
    const socket = new RawSocket(port);
    await once(socket.connection, 'connect');
    const headers = ['Host: test', 'Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
    const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
    socket.connection.write([`GET ${path} HTTP/1.1`, ...headers, key, '\r\n'].join('\r\n'));
    let head = '';
    while (!head.endsWith('\r\n\r\n')) head += await socket.read(1);
    if (!head.startsWith('HTTP/1.1 101 ')) throw new Error(`the upgrade was refused: ${head}`);
    return socket;
  }

  /** All in one write. */
  write(...bytes: Buffer[]): void {
    this.connection.write(Buffer.concat(bytes));
  }

  /** The next frame, in words: `ok 7`, `error bad_message`, `pong frame PAYLOAD` or `close 1000`. */
  async next(): Promise<string> {
    const [kind, short] = await this.read(2);
    const payload = await this.read(short === 126 ? (await this.read(2)).readUInt16BE() : short);
    if (kind === PING) return this.next();
    if (kind === PONG) return `pong frame ${payload}`;
    if (kind === CLOSE) return payload.length > 0 ? `close ${payload.readUInt16BE()}` : 'close';
    if (kind !== TEXT) throw new Error(`a frame began with ${kind}`);
    const { type, code, id } = JSON.parse(payload.toString());
    return type === 'pong' ? this.next() : `${type} ${code ?? id ?? ''}`.trim();
  }

  async take(count: number): Promise<string[]> {
    const frames: string[] = [];
    while (frames.length < count) frames.push(await this.next());
    return frames;
  }

  /** Waits for the server to stop sending, and gives the bytes that nobody has read. */
  async rest(): Promise<string> {
    while (await this.readMore());
    return this.unread.toString('hex');
  }

  private async read(size: number): Promise<Buffer> {
    while (this.unread.length < size)
      if (!(await this.readMore())) throw new Error('the server stopped sending');
    const bytes = this.unread.subarray(0, size);
    this.unread = this.unread.subarray(size);
    return bytes;
  }

  private async readMore(): Promise<boolean> {
    const { done, value } = await patiently(this.chunks.next(), () => 'more bytes');
    if (!done) this.unread = Buffer.concat([this.unread, value]);
    return !done;
  }
}
