// Chat, the host's powers, finding a game, and accounts.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { audit } from '../support/audit';
import { button, press, roomOf, sees, set, told, visitAs } from '../support/online';
import { CHINESE, onlineStage } from './stage';

const { server, open, seated } = onlineStage();
const MARKUP = '<img src=x onerror=a()>';

it('carries chat and quick phrases, and lets the host mute, close, seat and remove', async () => {
  const { page, bo, room } = await seated();
  const cy = await visitAs(await open(null, CHINESE), await server.api.guest('Cy'), `/r/${room}`);
  await press(cy, '聊天', '好棋！');
  await sees(page, 'Cy Good move!', '.recent-chat');
  await press(page, /^Chat/);
  await sees(page, 'Cy Good move!', '.chat-log');
  await page.getByRole('textbox', { name: 'Message' }).fill('谢谢');
  await press(page, 'Send');
  await bo.next('chat', ({ text }) => text === '谢谢');
  await audit(page);

  await press(page, 'Close', 'People, 1 watching');
  await set(page, 'Cy');
  await audit(page);
  await press(page, 'Mute', 'Close', 'Chat');
  await press(cy, /^聊天/, '再见！');
  await bo.next('chat', ({ phrase }) => phrase === 'bye');
  await bo.act({ type: 'chat', text: 'after Cy' });
  await sees(page, 'after Cy', '.chat-log');
  expect(await page.getByRole('log').innerText()).not.toMatch(/Bye|Good move/);

  await bo.resign();
  await press(page, 'Close', /^People/);
  await set(page, 'Allow chat', 'Cy');
  await press(page, 'Seat in place of Bo');
  await button(cy, '认输').waitFor();
  await press(cy, /^聊天/);
  await sees(cy, '房主已关闭聊天', 'dialog');

  await press(page, /^People/);
  await set(page, 'Cy');
  await press(page, 'Remove', 'Confirm');
  await sees(cy, '房主已将你移出房间');
  await audit(cy);
});

it('matches two seekers, rates their game, and shows names as text on every screen', async () => {
  const [ana, rival] = await Promise.all([server.api.guest('Ana'), server.api.guest(MARKUP)]);
  const page = await visitAs(await open(null, { device: 'phone' }), ana, '/lobby');
  const showsText = async (where: string) => {
    await sees(page, MARKUP, where);
    expect(await page.locator('img').count()).toBe(0);
    await audit(page);
  };
  await sees(page, 'Quick match');
  await rival.createRoom();
  await showsText('.item');

  await set(page, 'Renju');
  await press(page, 'Find an opponent');
  await sees(page, 'Looking for an opponent');
  await (await server.api.lobby()).act({ type: 'seek', token: rival.token, rule: 'renju' });
  const socket = await rival.join(await roomOf(page));
  await sees(page, 'Rated · Renju · 15×15', '.bar');
  await socket.act({ type: 'chat', text: MARKUP });
  await sees(page, `${MARKUP} ${MARKUP}`, '.chat-line');
  await socket.resign();
  await told(page, 'Your rating: 1662 (+162)');
  await showsText('.prompt');

  await page.goto('/me');
  await sees(page, /Won.*Resignation\+162/, '.item');
  await showsText('.item');
  await set(page, 'Head to head');
  await sees(page, '1 won · 0 lost', '.item');
  await page.goto('/leaderboard');
  await set(page, 'Friends', 'Renju');
  await sees(page, /1Ana.*1662\?2<img.*1338\?/, '.list');
  await showsText('.item');
  await press(page, /onerror/);
  await showsText('.profile-head');
});

it('shows the room a name that was changed during the game', async () => {
  const { page, bo } = await seated();
  await press(page, 'This room', 'Change your name');
  await page.getByRole('textbox', { name: 'Your name' }).fill('小明');
  await press(page, 'Save');
  await sees(page, '小明', '.players');
  await bo.until(() => bo.state.seats[0].name === '小明');
});

it('offers a bot to a seeker whom nobody meets', async () => {
  const page = await open('/lobby', CHINESE);
  await set(page, 'Caro');
  await press(page, '开始匹配', /^和电脑下/);
  await sees(page, /人机对弈.*Caro/, '.bar');
});

it('keeps an unlisted room out of the lobby', async () => {
  const page = await open('/');
  await press(page, /^Invite a friend/);
  await set(page, 'Quick', 'Room', 'Show in the lobby');
  await press(page, 'Create the room');
  await sees(page, /^(\d{4} ?){4}$/, '.room-code');
  await sees(page, /Private room.*12×12/, '.bar');
  expect(JSON.stringify(await server.api.get('/api/rooms'))).not.toContain(await roomOf(page));
});

it('makes an account, signs in elsewhere, exports, signs out everywhere and deletes', async () => {
  const submit = async (page: Page, action: string, password: string) => {
    await page.getByLabel('Name', { exact: true }).fill('Mei');
    await page.getByLabel('Password', { exact: true }).fill(password);
    await press(page, action);
  };
  const first = await open('/me');
  await press(first, 'Create an account');
  await audit(first);
  await submit(first, 'Create an account', 'open sesame');
  await sees(first, /Mei.*Account/, '.profile-head');

  const second = await open('/me');
  await press(second, 'Sign in');
  await submit(second, 'Sign in', 'a wrong guess');
  await sees(second, 'The name or password is wrong', '[role=alert]');
  await submit(second, 'Sign in', 'open sesame');
  await sees(second, /Mei.*Account/, '.profile-head');

  await set(second, 'Account');
  await audit(second);
  const [download] = await Promise.all([
    second.waitForEvent('download'),
    press(second, 'Export my data', 'Download'),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    player: { name: 'Mei' },
    games: [],
  });
  await press(second, 'Close', 'Change password');
  await second.getByLabel('Password', { exact: true }).fill('open sesame');
  await second.getByLabel('New password').fill('new sesame');
  await press(second, 'Change password');
  await sees(second, 'Password changed', '.toast');
  const elsewhere = await server.api.signIn('Mei', 'new sesame');
  await press(second, 'Sign out everywhere');
  await sees(second, 'Signed out', '.toast');
  expect(await elsewhere.refusal('GET', '/api/me')).toBe('401 unauthorized');

  await first.reload();
  await press(first, 'Sign in');
  await submit(first, 'Sign in', 'new sesame');
  await sees(first, /Mei.*Account/, '.profile-head');
  await set(first, 'Account');
  await press(first, 'Delete my data');
  await first.getByLabel('Password', { exact: true }).fill('new sesame');
  await press(first, 'Delete for good');
  await sees(first, 'Your data is deleted', '.toast');
  expect(await server.api.refusal('GET', `/api/players/${elsewhere.id}`)).toBe('404 not_found');
});
