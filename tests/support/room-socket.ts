// A room's socket, which follows the ordered stream as a client would.
import { type Message, Socket } from './socket';

/** Enough of a state to tell it from its neighbours. */
const outline = ({ game, seats, offer, chat_open, closed }: any) =>
  JSON.stringify([game.id, game.status, game.moves, game.step, game.paused, seats, offer, chat_open, closed]);

export class RoomSocket extends Socket {
  seat: number | null = null;
  /** The newest `state`, with each later `moved` and `ended` applied. */
  state: any;

  get game(): any {
    return this.state.game;
  }

  get myTurn(): boolean {
    return this.game.status === 'playing' && this.game.turn === this.seat;
  }

  async join(fields: object): Promise<this> {
    await this.act({ type: 'join', ...fields });
    await this.until(() => this.state, 'the first state');
    return this;
  }

  /** Adds the newest `seq` to a move or an opening step. */
  stamp(action: Message): Message {
    return { seq: this.state.seq, ...action };
  }

  move = (at: string) => this.act(this.stamp({ type: 'move', at }));
  tryMove = (at: string) => this.attempt(this.stamp({ type: 'move', at }));
  offer = (what: string) => this.act({ type: 'offer', what });
  answer = (what: string, accept = true) => this.act({ type: 'answer', what, accept });
  resign = () => this.act({ type: 'resign' });
  tryClaim = () => this.attempt({ type: 'claim' });

  /** Gives a code that moves this seat to another device. */
  async transferCode(): Promise<string> {
    await this.act({ type: 'transfer' });
    return (await this.next('transfer')).code;
  }

  /** Waits until this socket knows what `other` knows now, which on another node may take a moment. */
  async catchUpWith(other: RoomSocket): Promise<void> {
    const [seq, shown] = [other.state.seq, outline(other.state)];
    // Whoever joined later may hold the number of an event that is never shown.
    await this.until(() => this.state.seq >= seq || outline(this.state) === shown, `seq ${seq}`);
  }

  /** Waits for this seat's turn, or for the end of the game. */
  async turnOrEnd(): Promise<void> {
    await this.until(() => this.myTurn || this.game.status === 'ended', 'a turn');
  }

  /** Waits for the end of the game. */
  result(): Promise<any> {
    return this.until(() => this.game.result, 'a result');
  }

  protected heard(message: Message): void {
    if (message.type === 'joined') this.seat = message.seat;
    if (!['state', 'moved', 'ended'].includes(message.type)) return;
    // The state that follows `joined` may repeat the number.
    const least = (this.state?.seq ?? -1) + (message.type === 'state' ? 0 : 1);
    if (message.seq < least) throw new Error(`seq ${message.seq} came after ${this.state.seq}`);
    if (message.type === 'state') {
      this.state = structuredClone(message);
      return;
    }
    const { game } = this;
    const { seq, clocks = null, step = null, forbidden = {}, forbidden_lines = {} } = message;
    Object.assign(this.state, { seq, offer: null });
    Object.assign(game, { clocks, step, forbidden, forbidden_lines });
    if (message.type === 'moved') {
      if (message.stand_in) game.stand_in_moves.push(game.moves.length);
      game.moves.push(message.at);
      game.turn = message.turn;
    } else {
      const counted = message.counted ?? true;
      Object.assign(game, { status: 'ended', result: message.result, paused: false });
      game.rated &&= counted;
      this.state.score = message.score;
      for (const seat of this.state.seats) if (seat) seat.stand_in = false;
    }
  }
}
