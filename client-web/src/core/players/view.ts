// The rows of a profile and of a leaderboard.
import { otherColor } from '../../board/state';
import { textsOf, type Language } from '../i18n';
import type { Color, FinishedGame, Rating, Tally } from '../protocol';
import { summaryOf } from '../setup/describe';
import { reasonName, signed, sitterName } from '../strings/words';
import { playerStrings } from './strings';

/** Above this deviation a rating is still a guess. */
const PROVISIONAL_DEVIATION = 110;

export interface GameRow {
  id: string;
  color: Color;
  outcome: 'won' | 'lost' | 'drawn';
  verdict: string;
  opponent: string;
  detail: string;
  /** Empty if the game was unrated. */
  change: string;
  endedAt: number;
}

/** A finished game from one player's side. */
export function gameRowOf(game: FinishedGame, playerId: string, language: Language): GameRow {
  const color: Color = game.players.white.id === playerId ? 'white' : 'black';
  const { winner, reason } = game.result;
  const outcome = winner ? (winner === color ? 'won' : 'lost') : 'drawn';
  const change = game.players[color].rating_change;
  return {
    id: game.id,
    color,
    outcome,
    verdict: textsOf(playerStrings, language)[outcome],
    opponent: sitterName(game.players[otherColor(color)], language),
    detail: `${summaryOf({ rule: game.rule, size: game.size }, language)} · ${reasonName(reason, language)}`,
    change: change === null ? '' : signed(change),
    endedAt: game.ended_at,
  };
}

export const isProvisional = ({ deviation }: Rating): boolean => deviation > PROVISIONAL_DEVIATION;
export const ratingText = (rating: Rating): string => `${rating.rating}${isProvisional(rating) ? '?' : ''}`;

export function tallyText({ wins, losses, draws }: Tally, language: Language): string {
  return textsOf(playerStrings, language).tally(wins, losses, draws);
}
