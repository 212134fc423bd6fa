// Ways into a room from outside: share cards, and scanned or pasted links.
import { parseEntry, spacedCode, type RoomEntry } from '../core/room/entry';
import { socialStrings } from '../core/room/social-strings';
import { roomStrings } from '../core/room/strings';
import { commonStrings } from '../core/strings/common';
import { isLocal, originOf } from './host/address';
import { server, texts } from './state';
import { cardPicture } from './ui/pictures';

export interface Invitation {
  /** Null for the server in use. */
  origin: string | null;
  /** Null for a link to the server itself. */
  entry: RoomEntry | null;
}

export function shareCard(room: string | null): { title: string; imageUrl: string; query: string } {
  const elsewhere = server.get() === BUILD_SERVER ? '' : `&server=${encodeURIComponent(server.get())}`;
  return {
    title: texts(socialStrings).shareText,
    imageUrl: cardPicture(
      room?.length === 6 ? texts(roomStrings).room(spacedCode(room)) : texts(commonStrings).appName,
    ),
    query: room ? `room=${room}${elsewhere}` : '',
  };
}

/** Some versions of WeChat decode a query's values, and some do not. */
export function readCard(query: Record<string, string> | undefined): Invitation | null {
  const entry = parseEntry(query?.room ?? '');
  const origin = query?.server
    ? originOf(query.server.replace(/%3A/gi, ':').replace(/%2F/gi, '/'))
    : BUILD_SERVER;
  return entry && origin ? { origin, entry: { room: entry.room } } : null;
}

export function readLink(link: string): Invitation | null {
  const origin = /^\s*https?:/i.test(link) ? originOf(link) : null;
  const entry = parseEntry(link.trim());
  return entry || (origin && isReachable(origin)) ? { origin, entry } : null;
}

/** WeChat reaches the registered domain and the LAN. A link is not allowed to choose any other server. */
export const isReachable = (origin: string): boolean =>
  origin === BUILD_SERVER || origin === server.get() || isLocal(origin);
