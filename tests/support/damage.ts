// What a server shows of something that is damaged in its store.
import { expect } from 'vitest';
import { codesOf, lobbyOf } from './observing';
import type { Server } from './server';

export const DAMAGED = { code: 'unavailable', fault: 'damaged' };

/** The lines of the server's log that tell of this event. */
export function logged(server: Server, event: string): any[] {
  const lines = server.log.split('\n').filter((line) => line.includes(`"${event}"`));
  return lines.map((line) => JSON.parse(line));
}

/** The room is refused by route and by socket, named in the log, and gone from the lobby. */
export async function expectSetAside(server: Server, room: string): Promise<void> {
  const { api } = server;
  for (const path of [`/api/rooms/${room}`, `/api/rooms/${room}/invite`])
    expect(await api.request('GET', path), path).toMatchObject({ status: 503, body: DAMAGED });
  const socket = await api.open(room);
  socket.send({ type: 'join', as: 'spectator' });
  expect(await socket.next('error')).toMatchObject(DAMAGED);
  await expect.poll(() => logged(server, 'room_damaged').map((line) => `${line.room}`)).toContain(room);
  await expect.poll(async () => codesOf(await lobbyOf(api))).not.toContain(room);
  expect(await api.get('/healthz')).toEqual({ status: 'ok' });
}
