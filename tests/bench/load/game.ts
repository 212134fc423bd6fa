// Two light clients at one board, who fill it without ever making five.
import { allPoints } from '../../support/points';
import { Client } from './client';
import type { Booking, Dialect } from './dialect';
import { inLanes } from './lanes';

/** The largest board, so that a game outlasts a measurement. */
export const SIZE = 22;
const OPENED_AT_ONCE = 64;

/** Moves from black's first on, after which neither colour has three in any line. */
export function drawnMoves(size: number): string[] {
  const [black, white] = [0, 1].map((seat) =>
    allPoints(size).filter(({ column, row }) => ((column + 2 * row) >> 1) % 2 === seat),
  );
  return black.slice(0, white.length).flatMap(({ at }, index) => [at, white[index].at]);
}

const POINTS = drawnMoves(SIZE);

export class Game {
  /** Acknowledged moves. */
  played = 0;
  private seats: Client[] = [];
  private lastMove: Promise<void> = Promise.resolve();

  private constructor(
    private readonly dialect: Dialect,
    /** Where each seat connects. */
    private readonly ports: [number, number],
    readonly booking: Booking,
  ) {}

  /** Opens `count` games. `portsOf` gives the ports of a game's two seats, which may be different nodes'. */
  static openMany(dialect: Dialect, count: number, portsOf: (game: number) => [number, number]) {
    return inLanes(count, OPENED_AT_ONCE, async (index) => {
      const ports = portsOf(index);
      const game = new Game(dialect, ports, await dialect.book(ports[0], { size: SIZE }));
      await game.join(0);
      await game.join(1);
      return game;
    });
  }

  /** Takes the seat on a new socket. Throws if the server has another count of moves than it acknowledged. */
  async join(seat: number): Promise<void> {
    const { room, tokens } = this.booking;
    this.seats[seat] = await Client.join(this.dialect, this.ports[seat], room, tokens[seat]);
    const { moves } = this.seats[seat];
    if (moves !== this.played) throw new Error(`room ${room} has ${moves} moves, not ${this.played}`);
  }

  /** Makes the next move as soon as its player has heard the one before. Settles with its acknowledgement. */
  move(): Promise<void> {
    return (this.lastMove = this.lastMove.then(async () => {
      const client = this.seats[this.played % 2];
      const at = POINTS[this.played];
      if (!at) throw new Error('the board is full: use more games or a shorter run');
      await client.until(() => client.playing && client.moves === this.played);
      await client.request({ type: 'move', seq: client.seq, at });
      this.played++;
    }));
  }

  drop(): void {
    for (const client of this.seats) client.drop();
  }
}
