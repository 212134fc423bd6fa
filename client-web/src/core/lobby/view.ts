// The lobby's rows.
import { textsOf, type Language } from '../i18n';
import { captionOf, shownName, type Caption } from '../names';
import type { Listing } from '../protocol';
import type { RoomEntry } from '../room/entry';
import { summaryOf } from '../setup/describe';
import { lobbyStrings } from './strings';

export interface ListingView {
  title: string | Caption;
  detail: string;
  verb: string;
  /** A seat is free, or ours. */
  playable: boolean;
  spectators: number;
  entry: RoomEntry;
}

/** Rooms where the player can sit come first; otherwise the server's order stays. See `ratedNeedsAccount`. */
export function listingsOf(
  rooms: readonly Listing[],
  me: string | undefined,
  language: Language,
  needsAccount = false,
): ListingView[] {
  const t = textsOf(lobbyStrings, language);
  const rows = rooms.map((listing) => {
    const [first, second] = listing.seats.flatMap((seat) => (seat ? [shownName(seat, language)] : []));
    const isMine = listing.seats.some((seat) => seat && seat.id === me);
    const playable = isMine || (second === undefined && !(listing.rated && needsAccount));
    return {
      title: first && second ? captionOf(t.versus, first, second) : first ? [first] : t.emptyRoom,
      detail: summaryOf(listing, language),
      verb: isMine ? t.resume : playable ? t.join : t.watch,
      playable,
      spectators: listing.spectators,
      entry: { room: listing.room, watch: !playable },
    };
  });
  return [...rows.filter((row) => row.playable), ...rows.filter((row) => !row.playable)];
}
