// Players, their rooms and their devices, for the tests of what lies outside a room.
import type { MyRoom, Profile } from '../../../client-web/src/core/protocol';
import { fakeApp } from './fake-platform';

export const MEI = { id: 'mei', name: 'Mei', token: 'token-mei' };
export const person = (name: string) => ({ id: name.toLowerCase(), name, bot: null });

export const refusal = (code: string) => (): [number, object] => [400, { code, message: code }];

export function profileOf(fields: Partial<Profile> = {}): Profile {
  const tally = { wins: 0, losses: 0, draws: 0 };
  return {
    id: 'mei',
    name: 'Mei',
    account: true,
    guest: false,
    created_at: 0,
    ...tally,
    ratings: {},
    ...fields,
  };
}

/** Mei hosts a game against Bo, who is to move. */
export function myRoom(fields: Partial<MyRoom> = {}): MyRoom {
  return {
    ...{ room: '482913', status: 'playing', rule: 'freestyle', size: 15, opening: 'free', rated: false },
    ...{ clock: null, seats: [person('Mei'), person('Bo')], spectators: 0 },
    ...{ your_turn: false, seat: 0, host: true },
    ...fields,
  };
}

/** An app on a device that has stored this identity, and these other values. */
export function deviceOf(identity: object, others: Record<string, unknown> = {}) {
  const values = Object.entries({ identity, ...others });
  return fakeApp(
    new Map(values.map(([key, data]) => [`gomoku.${key}`, JSON.stringify({ version: 1, data })])),
  );
}

/** Mei's app with its notices flowing. The server lists whatever `server.rooms` holds. */
export async function listening(rooms: MyRoom[] = [], others: Record<string, unknown> = {}) {
  const { app, platform } = deviceOf(MEI, others);
  const server = { rooms };
  platform.routes['GET /api/me/rooms'] = () => [200, { rooms: server.rooms, next: null }];
  app.feed.start();
  await platform.socket.open();
  await platform.socket.reply();
  const tell = (what: string, room = '482913') =>
    platform.socket.tell({ type: 'notice', what, room, name: 'Bo' });
  return { app, platform, server, tell };
}
