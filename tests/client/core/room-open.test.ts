// A game's socket outlives its screen.
import { expect, it } from 'vitest';
import { OpenRooms } from '../../../client-web/src/core/room/open-rooms';
import { fakeApp } from './fake-platform';
import { ANA, BO } from './states';
import { admit } from './visits';

function device() {
  const { app, platform } = fakeApp();
  const rooms = new OpenRooms();
  const enter = (entry: object = {}) => rooms.enter(app, { room: '482913', ...entry });
  const lookIn = async (state: object = {}, seat: number | null = 0, entry: object = {}) => {
    const visit = enter(entry);
    await admit(platform, state, seat);
    visit.close();
    return platform.socket;
  };
  return { app, platform, enter, lookIn };
}

it('keeps a game in play, and comes back to it with all that happened meanwhile', async () => {
  const { platform, enter, lookIn } = device();
  const socket = await lookIn({ game: { moves: ['h8'] } });
  await socket.tell({ type: 'moved', seq: 3, at: 'i9', turn: 0 });
  const { client } = enter();
  expect([socket.closed, platform.sockets.length]).toEqual([false, 1]);
  expect(client.model.get().state?.game.moves).toEqual(['h8', 'i9']);

  await socket.tell({ type: 'ended', seq: 4, result: { winner: 'black', reason: 'resign', line: [] } });
  expect(socket.closed).toBe(false);
});

it.each([
  ['a waiting room', { game: { status: 'waiting' } }, 0],
  ['a finished game', { game: { status: 'ended' } }, 0],
  ['a game against a bot', { seats: [ANA, { ...BO, id: null, bot: 2 }] }, 0],
  ['a game that is only watched', {}, null],
])('lets go of %s', async (_, state, seat) => {
  const { platform, lookIn } = device();
  expect([(await lookIn(state, seat)).closed, platform.timerCount]).toEqual([true, 0]);
});

it.each([
  ['ends', { type: 'ended', seq: 9, result: { winner: 'black', reason: 'resign', line: [] } }],
  ['moves to another device', { type: 'joined', seat: null }],
])('lets go of a game that %s', async (_, message) => {
  const { platform, lookIn } = device();
  const socket = await lookIn();
  await socket.tell(message);
  expect([socket.closed, platform.timerCount]).toEqual([true, 0]);
});

it('lets go when the player leaves the device', async () => {
  const { app, lookIn } = device();
  const socket = await lookIn();
  app.session.forget();
  expect(socket.closed).toBe(true);
});

it('keeps the three latest games, and one socket for each', async () => {
  const { platform, lookIn } = device();
  for (const room of ['111111', '222222', '333333', '444444']) await lookIn({}, 0, { room });
  await lookIn({}, 0, { room: '444444', transfer: 'code' });
  expect(platform.sockets.map(({ closed }) => closed)).toEqual([true, false, false, true, false]);
});
