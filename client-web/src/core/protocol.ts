// The values that HTTP bodies and socket messages share. docs/protocol.md is the reference.
import type { Color, Foul, Setup } from '../board/state';

export type { Color, Foul, Setup };

export const RULES = ['freestyle', 'standard', 'renju', 'caro'] as const;
export const OPENINGS = ['free', 'pro', 'long_pro', 'swap', 'swap2', 'soosyrv8', 'taraguchi10'] as const;
export const STYLES = ['attacking', 'balanced', 'defensive'] as const;
export const MIN_SIZE = 9;
export const MAX_SIZE = 22;
export const MAX_LEVEL = 10;
export const MAX_NAME_LENGTH = 24;

export type Rule = (typeof RULES)[number];
export type Opening = (typeof OPENINGS)[number];
export type Style = (typeof STYLES)[number];
export type SeatIndex = 0 | 1;
export type BySeat<T> = readonly [T, T];
export type GameStatus = 'waiting' | 'playing' | 'ended';
export type Reason =
  'five' | 'forbidden' | 'resign' | 'timeout' | 'abandoned' | 'agreement' | 'board_full' | 'passes';

export const otherSeat = (seat: SeatIndex): SeatIndex => (seat === 0 ? 1 : 0);

export interface Result {
  winner: Color | null;
  reason: Reason;
  line: string[];
}

export type Clock = { initial_ms: number; increment_ms: number } | { per_move_ms: number };

export interface BotSetting {
  level: number;
  style: Style;
  after_ms?: number;
}

export interface Handicap {
  seat: SeatIndex;
  stones: number;
  hints: boolean;
  warnings: boolean;
  takebacks: boolean;
}

export interface Settings {
  rule: Rule;
  size: number;
  opening: Opening;
  color: Color | 'random';
  strict: boolean;
  setup: Setup | null;
  clock: Clock | null;
  second_clock: Clock | null;
  grace_ms: number;
  bot: BotSetting | null;
  second_bot: BotSetting | null;
  stand_in: BotSetting | null;
  hints: boolean;
  handicap: Handicap | null;
  listed: boolean;
  rated: boolean;
}

export interface Person {
  id: string;
  name: string;
}

/** A bot has a null id and a level; a deleted player has a null id and no name. */
export interface Sitter {
  id: string | null;
  name: string;
  bot: number | null;
}

export interface Listing extends Pick<Settings, 'rule' | 'size' | 'opening' | 'rated' | 'clock'> {
  room: string;
  status: GameStatus;
  seats: BySeat<Sitter | null>;
  spectators: number;
}

export interface Invite {
  room: string;
  url: string;
  /** A string a row, `1` for a dark module, with no quiet zone. */
  qr: string[];
  other_urls: string[];
}

export interface Rating {
  rating: number;
  deviation: number;
  games: number;
}

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export interface Profile extends Person, Tally {
  account: boolean;
  created_at: number;
  ratings: Partial<Record<Rule, Rating>>;
}

export type Opponent = Person & Tally;
export type Ranked = Person & Rating & { rank: number };

export interface GamePlayer extends Sitter {
  rating: number | null;
  rating_change: number | null;
}

export interface FinishedGame extends Pick<
  Settings,
  'rule' | 'size' | 'opening' | 'strict' | 'setup' | 'rated'
> {
  id: string;
  moves: string[];
  stand_in_moves: number[];
  result: Result;
  started_at: number;
  ended_at: number;
  players: Record<Color, GamePlayer>;
}

export interface Threat {
  kind: 'open_three' | 'four' | 'open_four' | 'double_three' | 'four_three' | 'double_four';
  color: Color;
  stones: string[];
  points: string[];
}

export type HintReason =
  | 'five'
  | 'block_five'
  | 'open_four'
  | 'double_four'
  | 'four_three'
  | 'double_three'
  | 'forced_win'
  | 'block_three'
  | 'block_win'
  | 'four'
  | 'open_three'
  | 'develop';
