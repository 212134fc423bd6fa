// Stands between a node and PostgreSQL, and fails them: just as a commit is sent, or until it is mended.
import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';

/**
 * What becomes of the commit: it is `lost`; it is done but `unanswered`; or it arrives `late`, when the node
 * has long seen the connection go.
 */
export type Fate = 'lost' | 'unanswered' | 'late';
const LATE_MS = 700;

/** When the way is `cut`, every connection is closed. When it is `silent`, nothing passes and nothing closes. */
export type Break = 'cut' | 'silent';

/** Tells whether what a client sends runs COMMIT: as text, or as a statement that it prepared earlier. */
function commitSpotter(): (sent: string) => boolean {
  let prepared: string | undefined;
  return (sent) => {
    const [kind, fields] = [sent[0], sent.slice(5).split('\0')];
    if (kind === 'P' && fields[1] === 'COMMIT') prepared = fields[0];
    return kind === 'B' ? fields[1] === prepared : kind === 'Q' && fields[0] === 'COMMIT';
  };
}

export class Relay {
  /** The database's URL by way of the relay. */
  url = '';
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer({ noDelay: true }, (node) => this.relay(node));
  private trap: { fate: Fate; mark: Buffer[]; sprung: () => void } | undefined;
  private broken: Break | undefined;

  private constructor(private readonly target: URL) {}

  static async before(url: string): Promise<Relay> {
    const relay = new Relay(new URL(url));
    await once(relay.listener.listen(0, '127.0.0.1'), 'listening');
    relay.url = Object.assign(new URL(url), { port: (relay.listener.address() as AddressInfo).port }).href;
    return relay;
  }

  /** Cuts the next commit that follows a mention of `room`. Settles once the commit has met its fate. */
  cutCommit(room: string, fate: Fate): Promise<void> {
    const binary = Buffer.alloc(8);
    binary.writeBigInt64BE(BigInt(room));
    return new Promise((sprung) => (this.trap = { fate, mark: [Buffer.from(room), binary], sprung }));
  }

  break(how: Break): void {
    this.broken = how;
    for (const socket of this.sockets) this.afflict(socket);
  }

  /** What a silence held back arrives now, as it would on a real network. */
  mend(): void {
    this.broken = undefined;
    for (const socket of this.sockets) socket.resume();
  }

  async close(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await once(this.listener.close(), 'close');
  }

  private afflict(socket: Socket): void {
    if (this.broken === 'cut') socket.destroy();
    if (this.broken === 'silent') socket.pause();
  }

  private relay(node: Socket): void {
    const database = connect({ host: this.target.hostname, port: Number(this.target.port), noDelay: true });
    const isCommit = commitSpotter();
    let [marked, cut] = [false, false];
    for (const socket of [node, database]) {
      this.sockets.add(socket);
      socket.on('error', () => {}).on('close', () => this.sockets.delete(socket));
      this.afflict(socket);
    }
    node.on('close', () => cut || database.end());
    database.on('close', () => node.end());
    database.on('data', (bytes) => cut || node.write(bytes));
    node.on('data', (bytes) => {
      const { trap } = this;
      marked ||= Boolean(trap?.mark.some((mark) => bytes.includes(mark)));
      const commits = isCommit(bytes.toString('latin1'));
      if (!trap || !marked || !commits) {
        if (commits) marked = false;
        return void database.write(bytes);
      }
      [this.trap, cut] = [undefined, true];
      database.on('close', () => (node.destroy(), trap.sprung()));
      if (trap.fate === 'lost') database.end();
      if (trap.fate === 'unanswered') database.end(bytes);
      if (trap.fate !== 'late') return;
      node.destroy();
      setTimeout(() => database.end(bytes), LATE_MS);
    });
  }
}
