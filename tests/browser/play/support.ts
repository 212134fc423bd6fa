// What the tests of the board, offline play and review share.
import type { Page } from 'playwright-core';
import { pixelOf, place } from '../support/board';

/** Puts values in a blank page's storage, as an earlier visit would have, then goes to `path`. */
export async function visitWith(page: Page, path: string, stored: Record<string, unknown>): Promise<Page> {
  await page.addInitScript((values) => {
    for (const [key, data] of Object.entries(values))
      localStorage[`gomoku.${key}`] ??= JSON.stringify({ version: 1, data });
  }, stored);
  await page.goto(path);
  return page;
}

export function series(moves: string, rule = 'freestyle') {
  return { game: { rule, size: 15, moves: moves.split(' ') } };
}

export async function placeAll(page: Page, moves: string): Promise<void> {
  for (const at of moves.split(' ')) await place(page, at);
}

/** Red, green, blue and alpha on the board's canvas, `dx` and `dy` CSS pixels from a crossing. */
export async function colorAt(page: Page, at: string, dx = 4, dy = 4): Promise<number[]> {
  const { x, y } = await pixelOf(page, at);
  return page.locator('.board canvas').evaluate(
    (canvas: HTMLCanvasElement, point) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      return [
        ...canvas
          .getContext('2d')!
          .getImageData((point.x - box.left) * scale, (point.y - box.top) * scale, 1, 1).data,
      ];
    },
    { x: x + dx, y: y + dy },
  );
}

/** Changes with any pixel of the board. */
export function boardImage(page: Page): Promise<string> {
  return page.locator('.board canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    let hash = 0;
    for (const byte of canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data)
      hash = (hash * 31 + byte) | 0;
    return String(hash);
  });
}
