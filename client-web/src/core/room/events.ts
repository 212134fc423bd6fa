// Things that happen in a room and deserve a word or a sound, found by comparing two models.
import { textsOf, type Language } from '../i18n';
import { errorText } from '../strings/errors';
import { colorName } from '../strings/words';
import type { Color } from '../protocol';
import type { OfferKind } from './messages';
import { positionOf, type RoomModel } from './model';
import { roomStrings } from './strings';

export type Outcome = 'won' | 'lost' | 'drawn' | 'watched';

export type RoomEvent =
  | { type: 'refused'; code: string }
  | { type: 'ended'; outcome: Outcome }
  | { type: 'swapped'; color: Color }
  | { type: 'declined'; what: OfferKind }
  | { type: 'started' | 'offered' | 'taken_back' | 'seat_lost' | 'chat' };

export function outcomeOf({ state, seat }: RoomModel): Outcome {
  const winner = state?.game.result?.winner;
  if (!winner) return 'drawn';
  if (seat === null) return 'watched';
  return state.seats[seat]?.color === winner ? 'won' : 'lost';
}

export function eventBetween(before: RoomModel, after: RoomModel): RoomEvent | null {
  const { seat, state } = after;
  const was = before.state;
  if (!was || !state) return null;
  if (before.seat !== null && seat === null) return { type: 'seat_lost' };
  if (was === state) return null;

  const { game, offer } = state;
  const isNew = game.id !== was.game.id || game.status !== was.game.status;
  if (isNew && game.status === 'ended') return { type: 'ended', outcome: outcomeOf(after) };
  if (isNew) return game.status === 'playing' ? { type: 'started' } : null;
  if (game.moves.length < was.game.moves.length) return { type: 'taken_back' };
  if (seat === null) return null;

  const color = state.seats[seat]?.color;
  if (color && was.game.step && color !== was.seats[seat]?.color) return { type: 'swapped', color };
  if (offer && offer.by !== seat && offer.what !== was.offer?.what) return { type: 'offered' };
  if (!offer && was.offer?.by === seat && positionOf(was) === positionOf(state)) {
    return { type: 'declined', what: was.offer.what };
  }
  return null;
}

/** What to tell the user in passing; null where the screen already says it. */
export function eventText(event: RoomEvent, language: Language): string | null {
  const t = textsOf(roomStrings, language);
  switch (event.type) {
    case 'refused':
      return errorText(event.code, language);
    case 'swapped':
      return t.swapped(colorName(event.color, language));
    case 'declined':
      return t[`declined_${event.what}`];
    case 'taken_back':
      return t.takenBack;
    case 'seat_lost':
      return t.nowWatching;
    default:
      return null;
  }
}

export function eventSound(event: RoomEvent): 'win' | 'lose' | 'draw' | 'notice' | 'refuse' | null {
  if (event.type === 'refused') return 'refuse';
  if (event.type !== 'ended') return event.type === 'seat_lost' ? null : 'notice';
  return ({ won: 'win', watched: 'win', lost: 'lose', drawn: 'draw' } as const)[event.outcome];
}
