// Who this device is in a room, and what that lets it do. The server has the last word.
import type { Color, SeatIndex } from '../protocol';
import type { RoomState } from './messages';
import type { RoomModel } from './model';

export const SEATS = [0, 1] as const;

/** A seat that was moved here still carries its first player's id. */
export function actingId({ state, seat, me }: RoomModel): string | null {
  return seat === null ? me : (state?.seats[seat]?.id ?? me);
}

export function isHost(model: RoomModel): boolean {
  const { state, seat } = model;
  if (!state || actingId(model) !== state.host) return false;
  return seat !== null || state.seats.every((other) => other?.id !== state.host);
}

export function isMyTurn({ state, seat }: RoomModel): boolean {
  return state?.game.status === 'playing' && state.game.turn === seat;
}

export function canAct(model: RoomModel): boolean {
  return model.link === 'open' && isMyTurn(model) && !model.pending;
}

export function hasHelp({ state, seat }: RoomModel, help: 'hints' | 'warnings' | 'takebacks'): boolean {
  if (!state || seat === null) return false;
  const { hints, handicap } = state.settings;
  return (help === 'hints' && hints) || (handicap?.seat === seat && handicap[help]);
}

export function isLeadingReview(model: RoomModel): boolean {
  return model.review !== null && [model.me, actingId(model)].includes(model.review.leader.id);
}

export function canLeadReview(model: RoomModel): boolean {
  if (model.state?.game.status !== 'ended') return false;
  return isHost(model) || (model.seat !== null && (!model.review || isLeadingReview(model)));
}

export function seatOf(state: RoomState, color: Color | null | undefined): SeatIndex | null {
  return SEATS.find((seat) => color && state.seats[seat]?.color === color) ?? null;
}

export const hasFreeSeat = (state: RoomState): boolean => state.seats.includes(null);

/** How long a seat's player has been absent; null if they are here. */
export function awayMs({ presence, seat: mine }: RoomModel, seat: SeatIndex, now: number): number | null {
  const away = presence?.away_ms[seat] ?? null;
  return presence && away !== null && seat !== mine ? away + Math.max(0, now - presence.at) : null;
}

/** Never negative; null without a clock. */
export function remainingMs({ state, clocksAt }: RoomModel, seat: SeatIndex, now: number): number | null {
  if (!state?.game.clocks) return null;
  const { clocks, status, turn } = state.game;
  const elapsed = status === 'playing' && turn === seat ? Math.max(0, now - clocksAt) : 0;
  return Math.max(0, clocks[seat] - elapsed);
}
