// Steps that a player takes on the online screens. Nothing here needs Vitest.
import type { Locator, Page } from 'playwright-core';
import type { Player } from '../../support/api';

/** The topmost sheet if one is open, else the page. */
const front = (page: Page): Locator => page.locator('dialog[open]').or(page.locator('#app')).last();

export function button(page: Page, name: string | RegExp): Locator {
  const options = { name, exact: true };
  return front(page).getByRole('button', options).or(front(page).getByRole('link', options));
}

/** Presses buttons and links one after another. */
export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await button(page, name).click();
}

/** Opens folds, and sets radio buttons and switches, by their labels. */
export async function set(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels) {
    const fold = page.locator('summary').filter({ has: page.getByText(label, { exact: true }) });
    const toggle = page.getByRole('switch', { name: new RegExp(`^${label}`) });
    await fold
      .or(toggle)
      .or(page.getByRole('radio', { name: label, exact: true }))
      .last()
      .click();
  }
}

export async function select(page: Page, label: string, option: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).selectOption({ label: option });
}

/** Waits until `text` shows inside `where`. */
export async function sees(page: Page, text: string | RegExp, where = '#app'): Promise<void> {
  try {
    await page.locator(where).filter({ hasText: text }).first().waitFor();
  } catch (error) {
    throw new Error(
      `never saw ${text} in ${where}; the page says: ${await page.locator('#app').innerText()}`,
      { cause: error },
    );
  }
}

export const told = (page: Page, text: string | RegExp): Promise<void> => sees(page, text, '.prompt');

export async function roomOf(page: Page): Promise<string> {
  await page.waitForURL(/\/r\/\d+/);
  return new URL(page.url()).pathname.slice('/r/'.length);
}

/** Makes a blank page `player`'s device, then goes to `path`. */
export async function visitAs(page: Page, { id, name, token }: Player, path: string): Promise<Page> {
  const stored = JSON.stringify({ version: 1, data: { id, name, token } });
  await page.addInitScript((text) => {
    if (localStorage.getItem('gomoku.identity') === null) localStorage.setItem('gomoku.identity', text);
  }, stored);
  await page.goto(path);
  return page;
}
