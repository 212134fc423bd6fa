import { expect, it } from 'vitest';
import { LobbyClient } from '../../../client-web/src/core/lobby/client';
import { listingsOf } from '../../../client-web/src/core/lobby/view';
import { fakeApp, settle } from './fake-platform';
import { ANA, BO } from './states';

async function seek() {
  const { app, platform } = fakeApp();
  const lobby = new LobbyClient(app);
  await platform.socket.open();
  await platform.socket.tell({ type: 'lobby', rooms: [] });
  lobby.seek('renju');
  await settle();
  return { lobby, platform };
}

it('seeks again after a break, hears of a bot, and stops when matched', async () => {
  const { lobby, platform } = await seek();
  const matches: string[] = [];
  lobby.matched.subscribe((room) => matches.push(room));
  await platform.socket.drop();
  await platform.advance(1000);
  await platform.socket.open();
  expect(platform.socket.sent).toMatchObject([{ type: 'seek', rule: 'renju', token: 'token-p1' }]);
  await platform.socket.tell({ type: 'bot_offer', level: 4 });
  expect(lobby.model.get().seek?.botLevel).toBe(4);
  await platform.socket.tell({ type: 'matched', room: '482913' });
  expect([matches, lobby.model.get().seek]).toEqual([['482913'], null]);
});

it('ends a refused seek with its reason', async () => {
  const { lobby, platform } = await seek();
  await platform.socket.reply('banned');
  expect(lobby.model.get()).toMatchObject({ seek: null, error: 'banned' });
});

it('lists first the rooms where the player can sit', () => {
  const rooms: any = [
    [BO, { bot: 3 }],
    [BO, null],
    [ANA, BO],
  ].map((seats, index) => ({ room: `${index}`, seats }));
  expect(listingsOf(rooms, 'p1', 'en').map(({ title, verb, entry }) => [title, verb, entry.watch])).toEqual([
    ['Bo', 'Join', false],
    ['Ana vs Bo', 'Resume', false],
    ['Bo vs Computer 3', 'Watch', true],
  ]);
});
