// Each state of a room fits a phone's screen. Set GOMOKU_SHOTS to a folder to keep pictures of them.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { textsOf } from '../../../client-web/src/core/i18n';
import { socialStrings } from '../../../client-web/src/core/room/social-strings';
import { roomStrings } from '../../../client-web/src/core/room/strings';
import { commonStrings } from '../../../client-web/src/core/strings/common';
import { audit } from '../support/audit';
import { place } from '../support/board';
import { button, press, told, visitAs } from '../support/online';
import { onlineStage } from './stage';

const { server, open } = onlineStage();
const NAME = 'Bartholomew';
const SETTINGS = {
  ...{ rule: 'renju', color: 'black', hints: true, listed: false, short_code: true, grace_ms: 4000 },
  clock: { initial_ms: 600_000, increment_ms: 5000 },
};

it.each([
  [390, 720, 'en'],
  [390, 720, 'zh'],
  [360, 640, 'en'],
  [360, 640, 'zh'],
] as const)('every state of a room fits %i×%i, in %s', async (width, height, language) => {
  const [t, social, common] = [roomStrings, socialStrings, commonStrings].map((strings): any =>
    textsOf(strings, language),
  );
  const [ana, guest] = await Promise.all([server.api.guest('Ana'), server.api.guest(NAME)]);
  const room = await ana.createRoom(SETTINGS);
  const device = { viewport: { width, height }, locale: language };
  const page = await visitAs(await open(null, device), ana, `/r/${room}`);
  let number = 0;
  async function look(name: string, awaited: string | RegExp) {
    await told(page, awaited);
    const file = `${width}-${language}-${String(++number).padStart(2, '0')}-${name}.png`;
    if (process.env.GOMOKU_SHOTS) await page.screenshot({ path: join(process.env.GOMOKU_SHOTS, file) });
    await audit(page);
    const cut = await page.locator('.table .prompt, .table .button, .room-code').evaluateAll((parts) =>
      parts
        .filter((part) => part.checkVisibility() && !part.closest('dialog'))
        .filter(
          (part) =>
            part.getBoundingClientRect().bottom + scrollY > innerHeight + 0.5 ||
            part.scrollWidth > part.clientWidth,
        )
        .map((part) => part.textContent),
    );
    expect.soft(cut, name).toEqual([]);
  }

  await button(page, social.copyLink).waitFor();
  await look('waiting', t.waiting);
  let bo = await guest.join(room);
  await look('start', t.youStart);
  await place(page, 'h8');
  await bo.close();
  await look('away-early', t.awayEarly(NAME));
  await press(page, t.abort);
  await look('cancel-question', t.awayEarly(NAME));
  await press(page, t.yesAbort);
  await look('cancelled', t.cancelled);
  bo = await guest.join(room);
  await press(page, t.rematch);
  await look('rematch-asked', t.asked_rematch);
  await bo.until(() => bo.state.offer);
  await bo.answer('rematch');

  await place(page, 'h8');
  await bo.turnOrEnd();
  await bo.move('h9');
  await press(page, social.thisRoom);
  await look('menu', t.yourTurn);
  await press(page, t.pause);
  await look('pause-asked', t.asked_pause);
  await bo.until(() => bo.state.offer);
  await bo.answer('pause');
  await look('paused', t.eitherResumes);
  await press(page, t.resume);
  await place(page, 'i8');
  await bo.close();
  await look('countdown', /0:0\d/);
  await look('claim', t.claimNow(NAME));
  await press(page, t.claim);
  await look('won', t.youWon);

  bo = await guest.join(room);
  await bo.offer('rematch');
  await look('rematch-offered', t.asks_rematch(NAME));
  await press(page, social.thisRoom, t.closeRoom, common.confirm);
  await look('closed', t.roomIsClosed);
});
