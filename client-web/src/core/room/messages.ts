// The messages of a room's socket. docs/protocol.md is the reference.
import type { BySeat, Color, Foul, GameStatus, HintReason, Person, Result, SeatIndex } from '../protocol';
import type { Settings, Setup, Sitter, Style, Threat } from '../protocol';

export const PHRASES = [
  'hello',
  'good_luck',
  'good_move',
  'oops',
  'thinking',
  'your_turn',
  'thanks',
  'good_game',
  'again',
  'bye',
] as const;
export const MAX_CHAT_LENGTH = 200;

export type Phrase = (typeof PHRASES)[number];
export type OfferKind = 'takeback' | 'draw' | 'rematch';
export type Choice = Color | 'place_two' | 'offer_ten';

export type Step = { stone: number } & (
  | { kind: 'place'; color: Color; min_distance: number; max_distance: number }
  | { kind: 'choose'; choices: Choice[]; count?: number }
  | { kind: 'declare'; max: number }
  | { kind: 'propose'; count: number }
  | { kind: 'keep'; offers: string[] }
);

export interface Seat extends Sitter {
  color: Color;
  stand_in: boolean;
  hints_used: number;
}

export interface Score {
  wins: BySeat<number>;
  draws: number;
}

/** What a `moved` replaces. An absent field means none. */
interface Turn {
  turn: SeatIndex;
  step?: Step | null;
  clocks?: BySeat<number> | null;
  forbidden?: Record<string, Foul>;
  forbidden_lines?: Record<string, string[][]>;
}

export interface Game extends Turn {
  id: string;
  number: number;
  status: GameStatus;
  rated: boolean;
  starter: SeatIndex;
  setup: Setup | null;
  moves: string[];
  stand_in_moves: number[];
  result: Result | null;
}

export interface RoomState {
  room: string;
  seq: number;
  settings: Settings;
  host: string;
  chat_open: boolean;
  seats: BySeat<Seat | null>;
  score: Score;
  offer: { what: OfferKind; by: SeatIndex } | null;
  game: Game;
}

export interface Presence {
  away_ms: BySeat<number | null>;
  spectators: number;
  watching: Person[];
}

export interface Chat {
  player: string;
  name: string;
  seat: SeatIndex | null;
  text: string;
  phrase: string | null;
}

export interface ReviewBoard {
  moves: string[];
  marks: { at: string; kind: 'circle' | 'cross' | 'triangle' | 'square' }[];
}

export interface Hint {
  at: string;
  reason: HintReason;
  win_chance: number;
  line: string[];
}

export interface Transfer {
  code: string;
  url: string;
  qr: string[];
  expires_ms: number;
}

export type ServerMessage =
  | { type: 'joined'; seat: SeatIndex | null }
  | ({ type: 'state' } & RoomState)
  | ({ type: 'moved'; seq: number; at: string; stand_in?: boolean } & Turn)
  | { type: 'ended'; seq: number; result: Result; score: Score; clocks: BySeat<number> | null }
  | ({ type: 'presence' } & Presence)
  | ({ type: 'chat' } & Chat)
  | ({ type: 'review'; leader: Person | null } & ReviewBoard)
  | ({ type: 'hint'; seq: number } & Hint)
  | { type: 'threats'; seq: number; threats: Threat[] }
  | ({ type: 'transfer' } & Transfer);

/** Answers one position; the client adds its `seq`. */
export type TurnCommand =
  | { type: 'move'; at: string }
  | { type: 'choose'; choice: Choice }
  | { type: 'declare'; count: number }
  | { type: 'propose'; points: string[] };

export type Command =
  | TurnCommand
  | { type: 'resign' | 'claim' | 'hint' | 'transfer' | 'sit' | 'leave' }
  | { type: 'offer'; what: OfferKind }
  | { type: 'answer'; what: OfferKind; accept: boolean }
  | { type: 'chat'; text: string }
  | { type: 'chat'; phrase: Phrase }
  | { type: 'add_bot'; level: number; style: Style }
  | { type: 'give_seat'; seat: SeatIndex; player: string }
  | { type: 'remove'; player: string }
  | { type: 'set_chat'; open: boolean };
