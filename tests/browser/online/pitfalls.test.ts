// Faults that phones, networks and browsers bring about.
import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, it } from 'vitest';
import { audit } from '../support/audit';
import { pick, place, stonesOn } from '../support/board';
import { press, sees, told } from '../support/online';
import { onlineStage } from './stage';

const { server, open, seated } = onlineStage();

/** Relays the page's sockets. The function that it gives makes those now open carry nothing, yet stay open. */
async function relaySockets(page: Page): Promise<() => void> {
  const relays: { live: boolean }[] = [];
  await page.routeWebSocket(/\/ws\//, (near: WebSocketRoute) => {
    const relay = { live: true };
    const far = near.connectToServer();
    near.onMessage((message) => relay.live && far.send(message));
    far.onMessage((message) => relay.live && near.send(message));
    near.onClose(() => {});
    relays.push(relay);
  });
  await page.reload();
  return () => relays.forEach((relay) => (relay.live = false));
}

const unlock = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));

it('recovers from a socket that says open but carries nothing, with one move pending at most', async () => {
  const { page, bo } = await seated();
  const deaden = await relaySockets(page);
  await place(page, 'h8');
  await told(page, 'Bo to move');
  deaden();
  await bo.turnOrEnd();
  await bo.move('h9');
  await unlock(page);
  await told(page, 'Your turn');

  deaden();
  await place(page, 'i8');
  await pick(page, 'j8');
  expect(await page.locator('.board-confirm').count()).toBe(0);
  await unlock(page);
  await told(page, 'Bo to move');
  await bo.turnOrEnd();
  expect([await stonesOn(page), bo.game.moves]).toEqual(Array(2).fill(['h8', 'h9', 'i8']));
});

it('keeps the board still as prompts change, and places nothing out of turn', async () => {
  const { page, bo } = await seated();
  await place(page, 'h8');
  await told(page, 'Bo to move');
  const box = await page.locator('.board').boundingBox();
  await pick(page, 'a1');
  await bo.offer('draw');
  await told(page, 'Bo offers a draw');
  expect(await page.locator('.board').boundingBox()).toEqual(box);
  await press(page, 'Decline');
  await bo.until(() => !bo.state.offer);
  await bo.move('h9');
  await told(page, 'Your turn');
  expect([await stonesOn(page), await page.locator('.board-confirm').count()]).toEqual([['h8', 'h9'], 0]);
});

it('copies the server’s own link on an origin with no clipboard API, and draws every icon', async () => {
  const { page, room } = await seated();
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await press(page, 'This room', 'Invite', 'Copy link');
  await sees(page, 'Copied', '.toast');
  const link = await page.locator('.link').first().innerText();
  expect(link).toMatch(new RegExp(`^http://.+/r/${room}$`));
  expect(await page.locator('#app').textContent()).not.toMatch(/\p{Extended_Pictographic}/u);

  await press(page, 'Close', 'Chat');
  await page.getByRole('textbox', { name: 'Message' }).press('Control+V');
  expect(await page.getByRole('textbox', { name: 'Message' }).inputValue()).toBe(link);
});

it('plays online with storage blocked', async () => {
  const page = await open(null);
  await page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })`,
  );
  await page.goto('/');
  await press(page, /^Play the computer/);
  await place(page, 'h8');
  await told(page, 'Your turn');
  await server.restart();
  await told(page, 'Your turn');
  await place(page, 'a1');
  await expect.poll(() => stonesOn(page)).toContain('a1');
});

it('names what is wrong with a code, a room or an address', async () => {
  const page = await open('/');
  await press(page, /^Join by code/);
  for (const [code, reason] of [
    ['123', 'six digits'],
    ['00000000', 'no room with this code'],
  ]) {
    await page.getByRole('textbox').fill(code);
    await press(page, 'Join');
    await sees(page, reason, '[role=alert]');
  }
  await page.goto('/r/00000000');
  await sees(page, 'no room with this code');
  await page.goto('/nowhere');
  await sees(page, 'no such page');
  await audit(page);
});
