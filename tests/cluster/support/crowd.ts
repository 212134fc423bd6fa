// Many games that go on through any fault, on the real client's connection, with its patience and its pauses.
// Everything that anyone is told is kept, to be held against the store at the end. Nothing here needs Vitest.
import { setTimeout as sleep } from 'node:timers/promises';
import { createSecureContext } from 'node:tls';
import WebSocket from 'ws';
import { codeOf } from '../../../client-web/src/core/api';
import { Connection } from '../../../client-web/src/core/connection';
import type { Platform } from '../../../client-web/src/core/platform';
import { Api, type Endpoint } from '../../support/api';
import { allPoints } from '../../support/points';
import { Server } from '../../support/server';
import type { Message } from '../../support/socket';
import { eventually } from '../../support/waiting';

const SIZE = 22;
const BOOKED_AT_ONCE = 20;
/** Each seat's share of the board, in which no five can be made. */
const SHARES = [0, 1].map((seat) =>
  allPoints(SIZE)
    .filter(({ column, row }) => ((column + 2 * row) >> 1) % 2 === seat)
    .map(({ at }) => at),
);

export interface CrowdOptions {
  /** Where the players connect. */
  players: Endpoint;
  /** Where the rooms are made, and each game's spectator connects. */
  spectators: Endpoint;
  games: number;
  /** The mean pause before a move. */
  thinkMs: number;
}

/** As much of a platform as a `Connection` uses. */
function platformAt(endpoint: Endpoint): Platform {
  const { ca } = endpoint;
  // Making a context for each socket would make the driver the slowest part of a mass reconnection.
  const options = { perMessageDeflate: false, secureContext: createSecureContext({ ca }) };
  const used: Pick<Platform, 'connect' | 'after' | 'random' | 'onWake'> = {
    connect(path, events) {
      const ws = new WebSocket(`${ca ? 'wss' : 'ws'}://127.0.0.1:${endpoint.port}${path}`, options);
      ws.on('open', events.open)
        .on('close', events.close)
        .on('error', () => {});
      ws.on('message', (data) => events.message(data.toString()));
      return { send: (text) => ws.send(text), close: () => ws.terminate() };
    },
    after(ms, action) {
      const timer = setTimeout(action, ms);
      return () => clearTimeout(timer);
    },
    random: Math.random,
    onWake: () => () => {},
  };
  return used as Platform;
}

/** A player, or with no seat a spectator. */
class Visitor {
  /** All that it has been told was played. */
  moves: string[] = [];
  /** When it sent each acknowledged move, and when it heard so. */
  readonly acknowledged: { index: number; at: string; sent: number; heard: number }[] = [];
  /** When it lost each socket. */
  readonly losses: number[] = [];
  readonly connection: Connection<Message, Message>;
  private seq = 0;
  private playing = false;
  private moving = false;

  constructor(
    private readonly crowd: Crowd,
    platform: Platform,
    readonly room: string,
    private readonly place?: { seat: number; token: string },
  ) {
    this.connection = new Connection(platform, `/ws/rooms/${room}`, {
      open: () => void this.join(),
      message: (message) => this.hear(message),
      lost: (code) => {
        this.playing = false;
        this.losses.push(performance.now());
        crowd.closeCodes.add(code);
      },
    });
  }

  private async join(): Promise<void> {
    try {
      await this.connection.request({
        type: 'join',
        as: this.place ? 'player' : 'spectator',
        token: this.place?.token,
      });
      this.connection.settle();
    } catch (error) {
      if (this.refused(error) !== 'offline') this.connection.retry();
    }
  }

  private hear(message: Message): void {
    if (message.type === 'joined' && message.seat !== (this.place?.seat ?? null))
      this.fault(`got seat ${message.seat}`);
    if (message.type === 'ended') this.fault(`the game ended by ${message.result.reason}`);
    if (message.type !== 'state' && message.type !== 'moved') return;
    if (message.seq < this.seq + (message.type === 'moved' ? 1 : 0))
      this.fault(`seq ${message.seq} came after ${this.seq}`);
    this.seq = message.seq;
    if (message.type === 'moved') {
      this.moves.push(message.at);
    } else {
      const { moves, status } = message.game;
      if (this.moves.some((at, index) => at !== moves[index]))
        this.fault(`was told ${this.moves}, then ${moves}`);
      this.moves = moves;
      this.playing = status === 'playing';
    }
    void this.moveWhileDue();
  }

  private get due(): boolean {
    return this.playing && this.crowd.playing && this.moves.length % 2 === this.place?.seat;
  }

  /** Each try picks a point afresh, so that two outcomes of one turn could not pass for the same. */
  private async moveWhileDue(): Promise<void> {
    if (this.moving) return;
    this.moving = true;
    while (this.due) {
      await sleep(this.crowd.options.thinkMs * (0.5 + Math.random()));
      if (!this.due) break;
      const taken = new Set(this.moves);
      const free = SHARES[this.moves.length % 2].filter((at) => !taken.has(at));
      const move = {
        index: this.moves.length,
        at: free[Math.floor(Math.random() * free.length)],
        sent: performance.now(),
      };
      try {
        await this.connection.request({ type: 'move', seq: this.seq, at: move.at });
        this.acknowledged.push({ ...move, heard: performance.now() });
      } catch (error) {
        this.refused(error);
      }
    }
    this.moving = false;
  }

  /** `stale` follows a move whose fate was unknown, and which was stored after all. */
  private refused(error: unknown): string {
    const code = codeOf(error);
    this.crowd.refusals[code] = (this.crowd.refusals[code] ?? 0) + 1;
    if (!['offline', 'unavailable', 'stale'].includes(code)) this.fault(`was refused: ${code}`);
    return code;
  }

  fault(what: string): void {
    this.crowd.faults.push(`room ${this.room}, seat ${this.place?.seat ?? 'none'}: ${what}`);
  }
}

export class Crowd {
  playing = true;
  readonly faults: string[] = [];
  readonly refusals: Record<string, number> = {};
  readonly closeCodes = new Set<number>();
  /** Black, white and the spectator of each game. */
  private readonly games: Visitor[][] = [];

  private constructor(readonly options: CrowdOptions) {}

  /** Every other game is rated and on a clock, which nobody should come near running out. */
  static async gather(options: CrowdOptions): Promise<Crowd> {
    const crowd = new Crowd(options);
    const api = new Api(options.spectators);
    const book = async (index: number) => {
      const pair = [await api.guest(), await api.guest()];
      const timed = index % 2 ? { rated: true, clock: { per_move_ms: 60_000 } } : {};
      return { pair, room: await pair[0].createRoom({ size: SIZE, color: 'black', ...timed }) };
    };
    const bookings = [];
    while (bookings.length < options.games) {
      const length = Math.min(BOOKED_AT_ONCE, options.games - bookings.length);
      bookings.push(...(await Promise.all(Array.from({ length }, (_, index) => book(index)))));
    }
    const [players, spectators] = [options.players, options.spectators].map(platformAt);
    for (const { pair, room } of bookings) {
      const seated = pair.map(
        ({ token }, seat) => new Visitor(crowd, players, room, { seat, token: token! }),
      );
      crowd.games.push([...seated, new Visitor(crowd, spectators, room)]);
      await sleep(5);
    }
    return crowd;
  }

  /**
   * Waits until both players of every game have had a move acknowledged that they sent from now on. Gives
   * how long that took since `since` in each game, and whether its players lost a socket meanwhile.
   */
  async allPlayOn(since = performance.now()): Promise<{ ms: number; cutOff: boolean }[]> {
    const now = performance.now();
    const pairs = this.games.map((game) => game.slice(0, 2));
    const waiting = () => pairs.flat().filter(({ acknowledged }) => (acknowledged.at(-1)?.sent ?? 0) <= now);
    await eventually(
      () => waiting().length === 0,
      () =>
        `${waiting().length} players to move; ${JSON.stringify([this.refusals, this.faults.slice(0, 3)])}`,
    );
    return pairs.map((pair) => ({
      ms:
        Math.max(...pair.map(({ acknowledged }) => acknowledged.find(({ sent }) => sent > now)!.heard)) -
        since,
      cutOff: pair.some(({ losses }) => losses.some((lost) => lost > since)),
    }));
  }

  /** Stops play, and compares what everyone was told with what a new node reads from the database. */
  async audit(database: string): Promise<{ acknowledged: number; stored: number; faults: string[] }> {
    await this.allPlayOn();
    this.playing = false;
    const reader = await Server.start({ database });
    const totals = { acknowledged: 0, stored: 0 };
    try {
      for (const game of this.games) {
        let stored: string[] = [];
        const agreed = async () => {
          stored = (await reader.api.get(`/api/rooms/${game[0].room}`)).game.moves;
          return game.every(({ moves }) => moves.length === stored.length);
        };
        await eventually(
          agreed,
          () => `${game.map(({ moves }) => moves.length)} moves to be ${stored.length}`,
        );
        totals.stored += stored.length;
        for (const visitor of game) {
          if (`${visitor.moves}` !== `${stored}`)
            visitor.fault(`was told ${visitor.moves}; stored is ${stored}`);
          for (const { index, at } of visitor.acknowledged)
            if (stored[index] !== at) visitor.fault(`lost ${at}`);
          totals.acknowledged += visitor.acknowledged.length;
        }
      }
    } finally {
      await reader.stop();
    }
    return { ...totals, faults: this.faults };
  }

  leave(): void {
    this.playing = false;
    for (const { connection } of this.games.flat()) connection.close();
  }
}
