// Two people at one board, for tests that are about what happens next.
import type { Api, Player } from './api';
import type { RoomSocket } from './room-socket';

/** Black wins on the eighth row. */
export const BLACK_WINS = 'd8 d9 e8 e9 f8 f9 g8 g9 h8';

export class Table {
  /** Seat 0's socket. */
  a!: RoomSocket;
  /** Seat 1's socket. */
  b!: RoomSocket;

  private constructor(
    readonly room: string,
    readonly host: Player,
    readonly guest: Player,
  ) {}

  /** The host plays black unless the settings say otherwise. */
  static async open(api: Api, settings: object = {}, players: { host?: Player; guest?: Player } = {}) {
    const host = players.host ?? (await api.guest('小明'));
    const guest = players.guest ?? (await api.guest('Ana'));
    return Table.join(await host.createRoom({ color: 'black', ...settings }), host, guest);
  }

  /** Brings two players to a room that exists, and waits for its game. `host` is seat 0's player. */
  static async join(room: string, host: Player, guest: Player): Promise<Table> {
    const table = new Table(room, host, guest);
    await table.connect();
    for (const socket of [table.a, table.b])
      await socket.until(() => socket.game.status !== 'waiting', 'the game to start');
    return table;
  }

  /** Joins on new sockets, as after a restart. */
  async connect(): Promise<void> {
    this.a = await this.host.join(this.room);
    this.b = await this.guest.join(this.room);
    await this.sync();
  }

  /** The socket of the seat that acts next. */
  get actor(): RoomSocket {
    return this.a.myTurn ? this.a : this.b;
  }

  async sync(): Promise<void> {
    await Promise.all([this.a.sync(), this.b.sync()]);
    if (this.a.ws.url === this.b.ws.url) return;
    await Promise.all([this.a.catchUpWith(this.b), this.b.catchUpWith(this.a)]);
  }

  /** Plays points such as `h8 i9`, each by whoever is to act. */
  async play(points: string): Promise<void> {
    await this.sync();
    for (const at of points.split(' ')) {
      await this.actor.move(at);
      await this.sync();
    }
  }

  /** Plays a short game that the other seat resigns, and gives its id. */
  async winAs(winner = this.a): Promise<string> {
    await this.play('h8 i9');
    await (winner === this.a ? this.b : this.a).resign();
    await this.sync();
    return this.a.game.id;
  }

  /** The finished game, as the archive has it. */
  record(): Promise<any> {
    return this.guest.get(`/api/games/${this.b.game.id}`);
  }

  /** One seat offers and the other accepts. */
  async agree(what: string, asker = this.a): Promise<void> {
    await asker.offer(what);
    await this.sync();
    await (asker === this.a ? this.b : this.a).answer(what);
    await this.sync();
  }
}
