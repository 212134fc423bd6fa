// The least of a WebSocket client, so that a driver leaves the cores to the server that it measures: one
// read buffer for all sockets, no streams, and only the unfragmented text that these servers send.
import { type Socket, connect } from 'node:net';

const TEXT = 1;
const CLOSE = 8;
const PING = 9;
const PONG = 10;

const readBuffer = Buffer.alloc(1 << 16);

export interface WireEvents {
  text(text: string): void;
  closed(cause: Error): void;
}

export class Wire {
  /** Settles with the handshake. Nothing may be sent before that. */
  readonly opened: Promise<void>;
  private readonly socket: Socket;
  private upgraded: (() => void) | undefined;
  private unread: Buffer | undefined;

  constructor(
    port: number,
    path: string,
    private readonly events: WireEvents,
    address?: string,
  ) {
    const onread = { buffer: readBuffer, callback: (size: number) => this.read(size) };
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread });
    this.socket.write(
      `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        (address ? `X-Forwarded-For: ${address}\r\n` : '') +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
    );
    this.opened = new Promise((done, fail) => {
      this.upgraded = done;
      let cause: Error | undefined;
      this.socket.on('error', (error) => (cause = error));
      this.socket.on('close', () => {
        cause ??= new Error('the socket closed');
        fail(cause);
        events.closed(cause);
      });
    });
  }

  send(text: string, opcode = TEXT): void {
    const size = Buffer.byteLength(text);
    // The mask is four zeros, which leave the text as it is.
    const start = size < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(start + size).fill(0, 0, start);
    frame[0] = 0x80 | opcode;
    frame[1] = 0x80 | Math.min(size, 126);
    if (size >= 126) frame.writeUInt16BE(size, 2);
    frame.write(text, start);
    this.socket.write(frame);
  }

  /** Resets the connection, as a lost network does in the end. It leaves no port in TIME_WAIT. */
  drop(): void {
    if (!this.socket.destroyed) this.socket.resetAndDestroy();
  }

  private read(size: number): boolean {
    const fresh = readBuffer.subarray(0, size);
    const bytes = this.unread ? Buffer.concat([this.unread, fresh]) : fresh;
    let at = this.upgraded ? this.takeHandshake(bytes) : 0;
    while (!this.upgraded && !this.socket.destroyed) {
      const end = this.takeFrame(bytes, at);
      if (end === at) break;
      at = end;
    }
    this.unread = at < bytes.length ? Buffer.from(bytes.subarray(at)) : undefined;
    return true;
  }

  /** Gives the place after the response's head, or 0 if it has not all come. */
  private takeHandshake(bytes: Buffer): number {
    const end = bytes.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    const status = bytes.toString('latin1', 9, 12);
    if (status === '101') this.upgraded?.();
    else this.socket.destroy(new Error(`the handshake got ${status}`));
    this.upgraded = undefined;
    return end + 4;
  }

  /** Gives the place after the frame at `at`, or `at` if it has not all come. */
  private takeFrame(bytes: Buffer, at: number): number {
    const short = bytes[at + 1];
    const start = at + (short === 127 ? 10 : short === 126 ? 4 : 2);
    if (start > bytes.length) return at;
    const size =
      short < 126 ? short : short === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6);
    const end = start + size;
    if (end > bytes.length) return at;
    const opcode = bytes[at] & 15;
    if (opcode === TEXT) this.events.text(bytes.toString('utf8', start, end));
    if (opcode === PING) this.send(bytes.toString('utf8', start, end), PONG);
    if (opcode === CLOSE) this.socket.destroy(new Error(`closed: ${bytes.toString('utf8', start + 2, end)}`));
    return end;
  }
}
