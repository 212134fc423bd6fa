// Chat, the host's powers, and names and privacy in a room.
import { expect, it } from 'vitest';
import { audit } from '../support/audit';
import { button, press, roomOf, sees, set, visitAs } from '../support/online';
import { CHINESE, onlineStage } from './stage';

const { server, open, seated } = onlineStage();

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
  await button(cy, '取消对局').waitFor();
  await press(cy, /^聊天/);
  await sees(cy, '房主已关闭聊天', 'dialog');

  await press(page, /^People/);
  await set(page, 'Cy');
  await press(page, 'Remove', 'Confirm');
  await sees(cy, '房主已将你移出房间');
  await audit(cy);
});

it('shows the room a name that was changed during the game', async () => {
  const { page, bo } = await seated();
  await press(page, 'This room', 'Change your name');
  await page.getByRole('textbox', { name: 'Your name' }).fill('小明');
  await press(page, 'Save');
  await sees(page, '小明', '.players');
  await bo.until(() => bo.state.seats[0].name === '小明');
});

it('keeps a friend’s room out of the lobby unless asked', async () => {
  const page = await open('/');
  await press(page, /^Invite a friend/);
  await set(page, 'Quick');
  await press(page, 'Create the room');
  await sees(page, /^\d{3} \d{3} \d{4}$/, '.room-code');
  await sees(page, '12×12', '.bar');
  expect(JSON.stringify(await server.api.get('/api/rooms'))).not.toContain(await roomOf(page));
});
