// Room states and models to test with. Ana (p1) hosts and plays black; Bo (p2) plays white.
import { EMPTY_MODEL, type LiveModel, reduce } from '../../../client-web/src/core/room/model';

const seat = (id: string, name: string, color: string) => ({
  id,
  name,
  color,
  bot: null,
  stand_in: false,
  hints_used: 0,
});
export const ANA = seat('p1', 'Ana', 'black');
export const BO = seat('p2', 'Bo', 'white');

export function stateOf({ game = {}, settings = {}, ...rest }: any = {}) {
  const moves = game.moves ?? [];
  return {
    type: 'state',
    room: '482913',
    seq: 1 + moves.length,
    settings: {
      ...{ rule: 'freestyle', size: 15, opening: 'free', color: 'black', strict: false, setup: null },
      ...{ clock: null, second_clock: null, grace_ms: 60_000, bot: null, second_bot: null, stand_in: null },
      ...{ hints: false, handicap: null, listed: true, rated: false },
      ...settings,
    },
    origin: 'casual',
    host: 'p1',
    closed: false,
    chat_open: true,
    seats: [ANA, BO],
    score: { wins: [0, 0], draws: 0 },
    offer: null,
    game: {
      ...{ id: 'g1', number: 1, status: 'playing', rated: false, starter: 0, setup: null, moves },
      ...{
        counts_at: game.status === 'ended' ? 0 : 2,
        paused: false,
        stand_in_moves: [],
        turn: moves.length % 2,
        step: null,
        clocks: null,
        forbidden: {},
        result: null,
      },
      ...game,
    },
    ...rest,
  };
}

/** The seats in `away` have been gone for 15 s. */
export const presenceOf = (away: number[], claimInMs: number | null = null) => ({
  type: 'presence',
  away_ms: [0, 1].map((seat) => (away.includes(seat) ? 15_000 : null)),
  claim_in_ms: claimInMs,
  spectators: 0,
  watching: [],
});

/** What a device in `seat` knows after hearing this state, then `messages`, all at time 0. */
export function modelOf(seat: 0 | 1 | null, state: object = {}, ...messages: object[]): LiveModel {
  const me = seat === null ? 'p3' : `p${seat + 1}`;
  const all: any[] = [{ type: 'joined', seat }, stateOf(state), ...messages];
  return all.reduce((model, message) => reduce(model, message, 0), { ...EMPTY_MODEL, me });
}

/** A `chat` message. p1 and p2 are seated. */
export const lineOf = (player: string, text: string) => ({
  ...{ type: 'chat', player, name: player, text, phrase: null },
  seat: { p1: 0, p2: 1 }[player] ?? null,
});
