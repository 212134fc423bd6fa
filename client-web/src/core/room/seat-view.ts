// The two player cards and the score between them.
import { textsOf, type Language } from '../i18n';
import { markOf, type ShownName } from '../names';
import { otherSeat, type BySeat, type Color, type SeatIndex } from '../protocol';
import { handicapWords } from '../setup/describe';
import { formatTime, sitterName } from '../strings/words';
import type { LiveModel } from './model';
import { isAway, isRunning, remainingMs } from './roles';
import { roomStrings } from './strings';

export const LOW_TIME_MS = 10_000;

export interface PlayerCard extends ShownName {
  /** Null for an empty seat. */
  color: Color | null;
  /** It is this player's turn. */
  active: boolean;
  /** Short notes, weightiest first: thinking, away, help received, you. */
  tags: string[];
  clock: { text: string; low: boolean } | null;
}

export interface SeatsView {
  /** The viewer's own seat comes first. */
  cards: BySeat<PlayerCard>;
  score: BySeat<number>;
}

export function nameAt({ state }: LiveModel, seat: SeatIndex, language: Language): string {
  const sitter = state.seats[seat];
  return sitter ? sitterName(sitter, language) : textsOf(roomStrings, language).emptySeat;
}

function cardOf(model: LiveModel, seat: SeatIndex, language: Language, now: number): PlayerCard {
  const t = textsOf(roomStrings, language);
  const { seats, game, settings } = model.state;
  const sitter = seats[seat];
  const active = isRunning(model.state) && game.turn === seat;
  const tags: string[] = [];
  if (sitter?.stand_in) tags.push(t.standInTag);
  else if (sitter?.bot) tags.push(...(active ? [t.thinkingTag] : []));
  else if (sitter && isAway(model, seat)) tags.push(t.awayTag);
  if (sitter?.hints_used) tags.push(t.hintsUsed(sitter.hints_used));
  if (settings.handicap?.seat === seat) tags.push(handicapWords(settings.handicap, language).tag);
  if (seat === model.seat) tags.push(t.you);

  const left = remainingMs(model, seat, now);
  const clock = left === null ? null : { text: formatTime(left), low: active && left <= LOW_TIME_MS };
  return {
    name: nameAt(model, seat, language),
    mark: sitter && markOf(sitter),
    color: sitter?.color ?? null,
    active,
    tags,
    clock,
  };
}

export function seatsOf(model: LiveModel, language: Language, now: number): SeatsView {
  const first = model.seat ?? 0;
  const second = otherSeat(first);
  const { wins } = model.state.score;
  return {
    cards: [cardOf(model, first, language, now), cardOf(model, second, language, now)],
    score: [wins[first], wins[second]],
  };
}
