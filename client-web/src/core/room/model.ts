// All that a device knows about a room, and how each message from the server changes it.
import type { FinishedGame, Person, SeatIndex, Threat } from '../protocol';
import type {
  Chat,
  Hint,
  Presence,
  ReviewBoard,
  RoomState,
  ServerMessage,
  Transfer,
  TurnCommand,
} from './messages';

const CHAT_LINES_KEPT = 200;

export interface ChatLine extends Chat {
  /** Rises by one with each line. */
  number: number;
}

export interface RoomModel {
  /** `open` from the first `state` on a socket. */
  link: 'connecting' | 'open' | 'lost';
  /** The error code that ended the visit. */
  failure: string | null;
  /** This device's player id. */
  me: string | null;
  seat: SeatIndex | null;
  state: RoomState | null;
  /** When `state.game.clocks` arrived. */
  clocksAt: number;
  /** When this position arrived, and with which `seq`. */
  positionAt: number;
  positionSeq: number;
  presence: (Presence & { at: number }) | null;
  /** Sent for this position and not yet acknowledged. There is one at most. */
  pending: TurnCommand | null;
  /** The fifth moves picked so far. */
  picks: string[];
  /** Two of the picks that the server found symmetric. */
  clash: string[];
  hint: Hint | 'asked' | null;
  threats: Threat[];
  chat: ChatLine[];
  /** The number of the last line that the user has seen. */
  chatRead: number;
  review: (ReviewBoard & { leader: Person }) | null;
  transfer: (Transfer & { at: number }) | null;
  /** The finished rated game, for its rating changes. */
  record: FinishedGame | null;
}

/** A model whose first `state` has arrived. */
export type LiveModel = RoomModel & { state: RoomState };
export const isLive = (model: RoomModel): model is LiveModel => model.state !== null;

export const EMPTY_MODEL: RoomModel = {
  link: 'connecting',
  failure: null,
  me: null,
  seat: null,
  state: null,
  clocksAt: 0,
  positionAt: 0,
  positionSeq: 0,
  presence: null,
  pending: null,
  picks: [],
  clash: [],
  hint: null,
  threats: [],
  chat: [],
  chatRead: 0,
  review: null,
  transfer: null,
  record: null,
};

/** Equal for two states that await the same action. */
export function positionOf(state: RoomState | null): string {
  if (!state) return '';
  const { id, status, moves, turn, step } = state.game;
  return [id, status, moves.join(''), turn, step?.kind].join(' ');
}

function withState(model: RoomModel, state: RoomState, now: number): RoomModel {
  const next = { ...model, state, clocksAt: now };
  if (positionOf(state) === positionOf(model.state)) return next;
  return {
    ...next,
    positionAt: now,
    positionSeq: state.seq,
    pending: null,
    picks: [],
    clash: [],
    hint: null,
    threats: [],
    record: null,
    review: state.game.status === 'playing' ? null : model.review,
  };
}

function afterMove(state: RoomState, moved: ServerMessage & { type: 'moved' }): RoomState {
  const { seq, at, stand_in, turn, step = null, clocks = null, forbidden = {}, forbidden_lines = {} } = moved;
  const { moves, stand_in_moves } = state.game;
  const game = {
    ...state.game,
    ...{ turn, step, clocks, forbidden, forbidden_lines },
    moves: [...moves, at],
    stand_in_moves: stand_in ? [...stand_in_moves, moves.length] : stand_in_moves,
  };
  return { ...state, seq, offer: null, game };
}

function afterEnd(state: RoomState, ended: ServerMessage & { type: 'ended' }): RoomState {
  const { seq, result, score, clocks } = ended;
  const [first, second] = state.seats;
  return {
    ...state,
    seq,
    score,
    offer: null,
    seats: [first && { ...first, stand_in: false }, second && { ...second, stand_in: false }],
    game: { ...state.game, status: 'ended', result, clocks, step: null, forbidden: {}, forbidden_lines: {} },
  };
}

export function reduce(model: RoomModel, message: ServerMessage, now: number): RoomModel {
  const { state } = model;
  switch (message.type) {
    case 'joined':
      if (message.seat === model.seat) return model;
      return { ...model, seat: message.seat, transfer: null, pending: null, hint: null, threats: [] };
    case 'state':
      return withState({ ...model, link: 'open' }, message, now);
    case 'moved':
      return state && message.seq > state.seq ? withState(model, afterMove(state, message), now) : model;
    case 'ended':
      return state && message.seq > state.seq ? withState(model, afterEnd(state, message), now) : model;
    case 'presence':
      return { ...model, presence: { ...message, at: now } };
    case 'chat': {
      const number = (model.chat[model.chat.length - 1]?.number ?? 0) + 1;
      return { ...model, chat: [...model.chat.slice(1 - CHAT_LINES_KEPT), { ...message, number }] };
    }
    case 'review':
      return { ...model, review: message.leader && { ...message, leader: message.leader } };
    case 'hint':
      return message.seq >= model.positionSeq ? { ...model, hint: message } : model;
    case 'threats':
      return message.seq >= model.positionSeq ? { ...model, threats: message.threats } : model;
    case 'transfer':
      return { ...model, transfer: { ...message, at: now } };
    default:
      return model;
  }
}
