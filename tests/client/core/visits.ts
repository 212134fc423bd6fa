// A room's client on a fake platform, on its way in or inside.
import { RoomClient } from '../../../client-web/src/core/room/client';
import type { RoomEvent } from '../../../client-web/src/core/room/events';
import { fakeApp, type FakePlatform } from './fake-platform';
import { stateOf } from './states';

export async function admit(platform: FakePlatform, state: object, seat: number | null = 0) {
  await platform.socket.open();
  await platform.socket.tell({ type: 'joined', seat }, stateOf(state));
  await platform.socket.reply();
}

export function knock(entry = {}) {
  const { app, platform } = fakeApp();
  const client = new RoomClient(app, { room: '482913', ...entry });
  const events: RoomEvent[] = [];
  client.events.subscribe((event) => events.push(event));
  const rejoin = async (state: object) => {
    await platform.socket.drop();
    await platform.advance(1000);
    await admit(platform, state);
  };
  return { app, platform, client, events, rejoin, model: client.model.get };
}

export async function enter(state = {}) {
  const visit = knock();
  await admit(visit.platform, state);
  return visit;
}
