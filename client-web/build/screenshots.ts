// Takes the README's pictures from a real server: `tsx client-web/build/screenshots.ts [--out DIR]`.
// It finds the server and the browser as the browser tests do.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser, newDevice, withClient } from '../../tests/browser/support/browser';
import { told, visitAs } from '../../tests/browser/support/online';
import { Server } from '../../tests/support/server';
import { ROOT } from './bundle';

const CASTS = {
  en: { locale: 'en-GB', names: ['Calm Panda', 'Swift Fox'] },
  zh: { locale: 'zh-CN', names: ['沉稳的熊猫', '机灵的狐狸'] },
} as const;
const MOVES = 'h8 i9 i7 g9 h9 h7 j8 h10 i8 g8 f9 i11 f8 j12 k13 g10'.split(' ');
const PHONE = { width: 390, height: 760 };
const GAP = 24;
/** Shown in the invitation, and never contacted. */
const EXAMPLE_URL = 'http://192.168.1.5:9595';

/** The home screen, a waiting room and a game, as PNG data URLs. */
async function takeShots(browser: Browser, server: Server, language: keyof typeof CASTS): Promise<string[]> {
  const { locale, names } = CASTS[language];
  const [host, guest] = await Promise.all([server.api.guest(names[0]), server.api.guest(names[1])]);
  const page = await newDevice(browser, server.port, { locale, viewport: PHONE, deviceScaleFactor: 2 });
  const shots: string[] = [];
  const shoot = async (ready: string): Promise<void> => {
    await page.locator(ready).waitFor();
    shots.push(`data:image/png;base64,${(await page.screenshot()).toString('base64')}`);
  };

  await visitAs(page, host, '/');
  await shoot('.hero');
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const room = await host.createRoom({ color: 'black', clock, listed: false, short_code: true });
  await page.goto(`/r/${room}`);
  await shoot('.qr');

  const [black, white] = [await host.join(room), await guest.join(room)];
  for (const [index, at] of MOVES.entries()) {
    const mover = index % 2 === 0 ? black : white;
    await mover.turnOrEnd();
    await mover.move(at);
  }
  await white.act({ type: 'chat', phrase: 'good_move' });
  await told(page, /Your turn|轮到你/);
  await shoot('.chat-line');
  await black.resign();
  await page.context().close();
  return shots;
}

/** Sets the shots side by side, with rounded corners, in one WebP picture. */
async function compose(page: Page, shots: string[]): Promise<Buffer> {
  const url = await page.evaluate(
    async ({ shots, width, height, gap }) => {
      const scale = 1.5;
      const canvas = document.createElement('canvas');
      canvas.width = scale * (shots.length * (width + gap) - gap + 2);
      canvas.height = scale * (height + 2);
      const context = canvas.getContext('2d');
      if (!context) throw new Error('no 2D canvas');
      context.scale(scale, scale);
      context.imageSmoothingQuality = 'high';
      context.strokeStyle = '#b9a98f';
      for (const [index, src] of shots.entries()) {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const left = 1 + index * (width + gap);
        const frame = new Path2D();
        frame.roundRect(left, 1, width, height, 24);
        context.save();
        context.clip(frame);
        context.drawImage(image, left, 1, width, height);
        context.restore();
        context.stroke(frame);
      }
      return canvas.toDataURL('image/webp', 0.88);
    },
    { shots, ...PHONE, gap: GAP },
  );
  return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
}

const { values } = parseArgs({ options: { out: { type: 'string' } } });
const folder = values.out ?? join(ROOT, '../docs/images');
mkdirSync(folder, { recursive: true });
const server = await Server.start(withClient({ flags: ['--public-url', EXAMPLE_URL] }));
try {
  const browser = await launchBrowser();
  try {
    for (const language of ['en', 'zh'] as const) {
      const path = join(folder, `phones-${language}.webp`);
      writeFileSync(path, await compose(await browser.newPage(), await takeShots(browser, server, language)));
      console.log(path);
    }
  } finally {
    await browser.close();
  }
} finally {
  await server.stop();
}
