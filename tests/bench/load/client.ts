// One socket in a room, which keeps only what is needed to play on. It does one thing at a time.
import type { Message } from '../../support/socket';
import type { Dialect } from './dialect';
import { Wire, type WireEvents } from './wire';

export class Refusal extends Error {
  constructor(
    what: string,
    readonly code: string,
  ) {
    super(`${what} was refused: ${code}`);
  }
}

export class Client {
  seq = 0;
  /** The game's number in its room. */
  game = 0;
  /** How many moves of the game it has heard of. */
  moves = 0;
  playing = false;
  private readonly wire: Wire;
  private welcomed = false;
  private lastId = 0;
  private reply: Message | undefined;
  private lost: Error | undefined;
  private wake: (() => void) | undefined;

  private constructor(
    private readonly dialect: Dialect,
    port: number,
    room: string,
  ) {
    const answer = (text: string) => this.wire.send(text);
    const events: WireEvents = {
      text: (text) => this.hear(dialect.decode(text, answer)),
      closed: (cause) => {
        this.lost ??= cause;
        this.wake?.();
      },
    };
    this.wire = new Wire(port, dialect.path(room), events, dialect.address);
  }

  /** Without a token it can only watch. Settles once the client has the room's state. */
  static async join(
    dialect: Dialect,
    port: number,
    room: string,
    token?: string,
    as = token ? 'player' : 'spectator',
  ): Promise<Client> {
    const client = new Client(dialect, port, room);
    try {
      await client.wire.opened;
      if (dialect.welcomes) await client.until(() => client.welcomed);
      await client.request({ type: 'join', as, token });
    } catch (error) {
      client.drop();
      throw error;
    }
    return client;
  }

  /** Settles with the acknowledgement. A refusal throws. */
  async request(message: Message): Promise<void> {
    const id = ++this.lastId;
    this.wire.send(this.dialect.encode(message, id));
    await this.until(() => this.reply?.id === id);
    if (this.reply?.type !== 'ok') throw new Refusal(message.type, this.reply?.code);
  }

  /** Asks for no acknowledgement. After a refusal, `until` throws. */
  send(message: Message): void {
    this.wire.send(this.dialect.encode(message));
  }

  /** `holds` is tried again after each message. Throws if the socket closes first. */
  until(holds: () => boolean): Promise<void> {
    return new Promise((done, fail) => {
      this.wake = () => {
        if (holds()) done();
        else if (this.lost) fail(this.lost);
        else return;
        this.wake = undefined;
      };
      this.wake();
    });
  }

  drop(): void {
    this.wire.drop();
  }

  private hear(message: Message | undefined): void {
    switch (message?.type) {
      case 'moved':
        this.seq = message.seq;
        this.moves++;
        break;
      case 'state':
        this.seq = message.seq;
        this.game = message.game.number;
        this.moves = message.game.moves.length;
        this.playing = message.game.status === 'playing';
        break;
      case 'ok':
      case 'error':
        if (message.id === undefined) this.lost ??= new Refusal('a message', message.code);
        else this.reply = message;
        break;
      case 'welcome':
        this.welcomed = true;
    }
    this.wake?.();
  }
}
