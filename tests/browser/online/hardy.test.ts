// What a player sees of a room's limits, a frozen server and a damaged store.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Table } from '../../support/table';
import { audit } from '../support/audit';
import { sharedStage } from '../support/fixtures';
import { button, press, sees, told, visitAs } from '../support/online';

const { server, open } = sharedStage({ rateLimits: true, flags: ['--room-chats-per-minute', '1'] });

it('keeps the chat through a reload and a restart, and a line that the room was too busy for', async () => {
  const table = await Table.open(server.api);
  await table.b.act({ type: 'chat', text: 'before' });
  const page = await visitAs(await open(null), await server.api.guest('Cy'), `/r/${table.room}`);
  await press(page, 'Chat');
  const field = page.getByRole('textbox', { name: 'Message' });
  for (const text of ['first', 'second']) {
    await field.fill(text);
    await press(page, 'Send');
    await sees(page, 'first', '.chat-log');
  }
  await sees(page, 'The chat is too busy', '.toast');
  await press(page, 'Close', 'Chat');
  expect(await field.inputValue()).toBe('second');

  await page.reload();
  await page.locator('.chat-line').first().waitFor({ state: 'attached' });
  expect(await page.locator('.toast').count()).toBe(0);
  await press(page, 'Chat');
  await server.terminate();
  await told(page, 'Reconnecting');
  await server.restart();
  await told(page, 'You are watching');
  await (await table.guest.join(table.room)).act({ type: 'chat', text: 'after' });
  await sees(page, 'after', '.chat-log');
  expect(await page.locator('.chat-log .chat-line').allTextContents()).toEqual([
    'Ana before',
    'Cy first',
    'Ana after',
  ]);
});

it('stops the clock after the server has been frozen, then lets it run', async () => {
  const table = await Table.open(server.api, { clock: { initial_ms: 300_000 } });
  await table.play('h8 i9');
  const page = await visitAs(await open(null), table.host, `/r/${table.room}`);
  await told(page, 'Your turn');
  server.freeze();
  await sleep(3000);
  server.wake();
  await told(page, 'The server has stopped the clocks');
  const clock = page.getByRole('timer').first();
  const stoppedAt = await clock.innerText();
  await told(page, 'You play Black');
  await expect.poll(() => clock.innerText()).not.toBe(stoppedAt);
});

it('names what is damaged, and offers no retry', async () => {
  const page = await open(null);
  const damaged = {
    status: 503,
    json: { type: 'error', code: 'unavailable', fault: 'damaged', message: 'damaged' },
  };
  await page.route('**/api/{games,rooms}/*', (route) => route.fulfill(damaged));
  await page.route('**/api/me/rooms', (route) =>
    route.fulfill({ json: { rooms: [], damaged_rooms: ['482913'], next: null } }),
  );
  await page.route('**/api/players/*/games', (route) =>
    route.fulfill({ json: { games: [], damaged_games: 2, next: null } }),
  );
  await page.route('**/api/me/export', (route) => route.fulfill({ json: { games: [], damaged_games: 1 } }));

  await visitAs(page, await server.api.guest(), '/');
  await sees(page, 'cannot be opened: room 482913');
  await press(page, /^Join by code/);
  await page.getByLabel('Room code').fill('482913');
  await press(page, 'Join');
  await sees(page, 'This room is damaged', '[role=alert]');
  await page.goto('/g/any');
  await sees(page, 'This game is damaged');
  expect(await button(page, 'Try again').count()).toBe(0);
  await page.goto('/me');
  await sees(page, '2 games are damaged');
  await audit(page);
  await page.getByRole('radio', { name: 'Account' }).click();
  await press(page, 'Export my data');
  await sees(page, '1 game is damaged', 'dialog');
});
