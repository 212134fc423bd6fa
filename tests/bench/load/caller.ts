// A light HTTP client. It can speak for any address to a server that trusts loopback as its proxy.
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';

/** The flags that make a server believe a caller's address. */
export const BEHIND_PROXY = ['--trusted-proxies', '127.0.0.1'];

/** It lets go of an idle connection before the server does. */
const agent = new Agent({ keepAlive: true, timeout: 5000 });

export class Caller {
  constructor(
    readonly port: number,
    readonly address?: string,
    readonly token?: string,
  ) {}

  get headers(): Record<string, string> {
    return {
      ...(this.address && { 'x-forwarded-for': this.address }),
      ...(this.token && { authorization: `Bearer ${this.token}` }),
    };
  }

  /** A GET, or with a body a POST. Settles with the reply's head, and leaves its body to be read. */
  open(path: string, body?: object): Promise<IncomingMessage> {
    const { port, headers } = this;
    return new Promise((done, fail) => {
      request({ host: '127.0.0.1', port, path, method: body ? 'POST' : 'GET', headers, agent }, done)
        .on('error', fail)
        .end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    });
  }

  /** Gives the reply's text. A refusal throws. */
  async text(path: string, body?: object): Promise<string> {
    const reply = await this.open(path, body);
    const content = await text(reply);
    if (reply.statusCode! >= 300) throw new Error(`${path} gave ${reply.statusCode} ${content}`);
    return content;
  }

  async json(path: string, body?: object): Promise<any> {
    return JSON.parse(await this.text(path, body));
  }

  /** Gives `ok` or the refusal's code, and the size of a body that it does not keep. */
  async attempt(path: string, body?: object): Promise<{ outcome: string; bytes: number }> {
    const reply = await this.open(path, body);
    if (reply.statusCode! >= 300) return { outcome: JSON.parse(await text(reply)).code, bytes: 0 };
    let bytes = 0;
    for await (const chunk of reply) bytes += chunk.length;
    return { outcome: 'ok', bytes };
  }

  /** A new guest at this address. */
  async guest(): Promise<Caller> {
    return new Caller(this.port, this.address, (await this.json('/api/players', {})).token);
  }
}
