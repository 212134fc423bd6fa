// Two players who play rated games without pause, and hold the server to all that it has told them.
import assert from 'node:assert/strict';
import type { Api } from '../../support/api';
import type { RandomPlayer } from '../../support/random-player';
import type { RoomSocket } from '../../support/room-socket';
import type { Message } from '../../support/socket';
import { Table } from '../../support/table';

/** One action in this many is a resignation. The other games end in five or a full board. */
const RESIGN_ONE_IN = 40;

interface Ending {
  id: string;
  moves: string[];
  result: { winner: string | null };
  /** For the host. */
  outcome: 'wins' | 'losses' | 'draws';
}

export class AuditedTable {
  /** Moves that a kill left unanswered, by what had become of them. */
  readonly unanswered = { stored: 0, notStored: 0 };
  readonly endings: Ending[] = [];
  private inFlight: Message | undefined;

  private constructor(
    private readonly table: Table,
    private readonly chance: RandomPlayer,
  ) {}

  static async open(api: Api, chance: RandomPlayer): Promise<AuditedTable> {
    return new AuditedTable(await Table.open(api, { size: 9, rated: true }), chance);
  }

  /** Makes a move, resigns, or takes a step toward a rematch. */
  async act(): Promise<void> {
    const { a, b, actor } = this.table;
    if (a.game.status === 'ended') {
      return a.state.offer
        ? this.send(b, { type: 'answer', what: 'rematch', accept: true })
        : this.send(a, { type: 'offer', what: 'rematch' });
    }
    const resigns = a.game.moves.length >= 2 && this.chance.below(RESIGN_ONE_IN) === 0;
    return this.send(actor, resigns ? { type: 'resign' } : actor.stamp(this.chance.decide(actor)));
  }

  /** After a kill: the room is as last heard, or further on by the one action that was unanswered. */
  async rejoin(): Promise<void> {
    const { table, inFlight } = this;
    await Promise.all([table.a.closed(), table.b.closed()]);
    const heard = (table.a.state.seq > table.b.state.seq ? table.a : table.b).state;
    await table.connect();
    const { game, seq } = table.a.state;
    const where = `room ${table.room} had ${JSON.stringify(heard)} and has ${JSON.stringify(table.a.state)}`;
    assert(seq >= heard.seq, `told and lost: ${where}`);
    if (seq === heard.seq) {
      assert.deepEqual(table.a.state, heard, `changed: ${where}`);
    } else if (game.id !== heard.game.id) {
      assert(inFlight?.type === 'answer' && game.number === heard.game.number + 1, `new game: ${where}`);
    } else {
      const isNew = inFlight?.type === 'move' && !heard.game.moves.includes(inFlight.at);
      assert(inFlight, `nobody asked for this: ${where}`);
      assert.deepEqual(game.moves, [...heard.game.moves, ...(isNew ? [inFlight.at] : [])], `moves: ${where}`);
    }
    this.noteEnding();
    if (inFlight?.type === 'move') await this.repeat(inFlight);
    this.inFlight = undefined;
    await this.checkTallies();
  }

  /** Every game that ended is on record once, as it was played, and each rating follows from the one before. */
  async checkRecords(): Promise<void> {
    for (const player of [this.table.host, this.table.guest]) {
      const { games, player: profile } = await player.get('/api/me/export');
      const records = new Map<string, any>(games.map((game: Ending) => [game.id, game]));
      assert.equal(games.length, this.endings.length, `the count of ${player.id}'s games`);
      let rating = 1500;
      for (const { id, moves, result } of this.endings) {
        const record = records.get(id);
        assert.deepEqual([record?.moves, record?.result, record?.rated], [moves, result, true], `game ${id}`);
        const side = record.players[record.players.black.id === player.id ? 'black' : 'white'];
        // Ratings and changes are rounded apart.
        assert(Math.abs(side.rating - rating) <= 1, `game ${id} began at ${side.rating}, not ${rating}`);
        rating = side.rating + side.rating_change;
      }
      assert(Math.abs((profile.ratings.freestyle?.rating ?? 1500) - rating) <= 1, `${player.id}'s rating`);
    }
  }

  private async send(socket: RoomSocket, action: Message): Promise<void> {
    const other = socket === this.table.a ? this.table.b : this.table.a;
    this.inFlight = action;
    assert.equal(await socket.attempt(action), 'ok', `${JSON.stringify(action)} in room ${this.table.room}`);
    this.inFlight = undefined;
    await other.until(() => other.state.seq >= socket.state.seq);
    this.noteEnding();
  }

  /** A client cannot know what became of its move, and sends it again. */
  private async repeat(move: Message): Promise<void> {
    const { table } = this;
    const before: string[] = [...table.a.game.moves];
    if (!before.includes(move.at)) {
      this.unanswered.notStored++;
      return this.send(table.actor, move);
    }
    this.unanswered.stored++;
    for (const socket of [table.a, table.b])
      assert.match(await socket.attempt(move), /^(stale|not_playing)$/);
    assert.deepEqual(table.a.game.moves, before);
  }

  private noteEnding(): void {
    const { game, seats } = this.table.a.state;
    const { id, moves, result } = game;
    if (!result || this.endings.at(-1)?.id === id) return;
    const outcome = result.winner === null ? 'draws' : result.winner === seats[0].color ? 'wins' : 'losses';
    this.endings.push({ id, moves, result, outcome });
  }

  private async checkTallies(): Promise<void> {
    const { a, host, guest, room } = this.table;
    const count = (outcome: string) => this.endings.filter((ending) => ending.outcome === outcome).length;
    const [wins, losses, draws] = ['wins', 'losses', 'draws'].map(count);
    assert.deepEqual(a.state.score, { wins: [wins, losses], draws }, `the score in room ${room}`);
    for (const [player, tally] of [
      [host, [wins, losses, draws]],
      [guest, [losses, wins, draws]],
    ] as const) {
      const me = await player.get('/api/me');
      assert.deepEqual([me.wins, me.losses, me.draws], tally, `${player.id}'s tally`);
      assert.equal(me.ratings.freestyle?.games ?? 0, this.endings.length, `${player.id}'s rated games`);
    }
  }
}
