// From a touch to the ghost stone, on a nearly full board, with Chromium's CPU slowed four times.
// Usage: npx tsx tests/bench/touch-to-ghost.ts [--touches 40] [--slowdown 4] [--ratio 3]
import { parseArgs } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { nameOf } from '../../client-web/src/board/geometry';
import { visitWith } from '../browser/play/support';
import { pixelOf } from '../browser/support/board';
import { launchBrowser, newDevice, withClient } from '../browser/support/browser';
import { Server } from '../support/server';
import { quantile, rounded } from './figures';

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { touches: text, slowdown: text, ratio: text } });
const [touches, slowdown, ratio] = [values.touches ?? 40, values.slowdown ?? 4, values.ratio ?? 3].map(
  Number,
);

const TARGETS = ['c3', 'm12'];

/** 220 stones in pairs along the rows, which makes no five in any direction. */
function fullBoard(): string[] {
  const sides: string[][] = [[], []];
  for (let row = 0; row < 15; row++) {
    for (let column = 0; column < 15; column++) {
      const at = nameOf({ column, row });
      if (!TARGETS.includes(at)) sides[((column >> 1) + row) % 2].push(at);
    }
  }
  return sides[0].slice(0, sides[1].length).flatMap((at, i) => [at, sides[1][i]]);
}

interface Sample {
  /** Whether the ghost's pixels were there in the first frame after the touch. */
  firstFrame: boolean;
  /** The main thread's time in the touch's handlers, and in that frame's painting. */
  workMs: number;
  /** From the touch's own time stamp, so with the waits for the main thread and for the frame. */
  totalMs: number;
  thinking: boolean;
}

// As text, since tsx would wrap the inner functions in a helper that the page lacks. Reading a pixel makes the
// canvas finish its painting.
const PROBE = `{
  const canvas = document.querySelector('.board canvas');
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width;
  const red = ({ clientX, clientY }) =>
    canvas.getContext('2d').getImageData((clientX + 4 - box.left) * scale, (clientY + 4 - box.top) * scale, 1, 1).data[0];
  let began, frameBegan;
  addEventListener('pointerdown', () => {
    began = performance.now();
    requestAnimationFrame(() => (frameBegan = performance.now()));
  }, true);
  addEventListener('pointerdown', (event) => {
    const handlers = performance.now() - began;
    requestAnimationFrame(() => {
      const firstFrame = red(event) < 140;
      const now = performance.now();
      const thinking = Boolean(document.querySelector('progress'));
      report({ firstFrame, thinking, workMs: handlers + now - frameBegan, totalMs: now - event.timeStamp });
    });
  });
}`;

async function sample(page: Page): Promise<Sample[]> {
  await page.locator('.board[data-input=move]').waitFor();
  const pixels = [await pixelOf(page, TARGETS[0]), await pixelOf(page, TARGETS[1])];
  let receive: (sample: Sample) => void;
  await page.exposeFunction('report', (reported: Sample) => receive(reported));
  await page.evaluate(PROBE);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const samples: Sample[] = [];
  for (let i = 0; i < touches; i++) {
    const reported = new Promise<Sample>((done) => (receive = done));
    await page.touchscreen.tap(pixels[i % 2].x, pixels[i % 2].y);
    samples.push(await reported);
    await page.waitForTimeout(100);
  }
  return samples;
}

/** In a game the board takes no touch while the computer thinks; in a review it does, during the analysis. */
async function measure(browser: Browser, port: number, thinking: boolean) {
  const game = { rule: 'freestyle', size: 15, moves: fullBoard() };
  const page = await newDevice(browser, port, {
    device: 'phone',
    deviceScaleFactor: ratio,
    reducedMotion: 'no-preference',
  });
  await visitWith(page, thinking ? '/review/full' : '/local/two', {
    'local-two': { game },
    games: [{ id: 'full', at: 0, game }],
  });
  const samples = (await sample(page)).filter((each) => each.thinking === thinking);
  await page.context().close();
  if (samples.length === 0) throw new Error('the analysis ended before the first touch');
  const at = (key: 'workMs' | 'totalMs', share: number) =>
    rounded(
      quantile(
        samples.map((each) => each[key]),
        share,
      ),
    );
  return {
    stones: game.moves.length,
    touches: samples.length,
    'in the first frame': samples.filter(({ firstFrame }) => firstFrame).length,
    'work p50 ms': at('workMs', 0.5),
    'work p95 ms': at('workMs', 0.95),
    'total p50 ms': at('totalMs', 0.5),
    'total p95 ms': at('totalMs', 0.95),
  };
}

const server = await Server.start(withClient());
const browser = await launchBrowser();
try {
  console.table({
    idle: await measure(browser, server.port, false),
    thinking: await measure(browser, server.port, true),
  });
} finally {
  await browser.close();
  await server.stop();
}
