// The ladder of characters, and the games that a device keeps.
import { expect, test } from 'vitest';
import { place, stonesOn } from '../support/board';
import { sharedStage } from '../support/fixtures';
import { button, press, roomOf, sees, select, told } from '../support/online';
import { series, visitWith } from './support';

const { open } = sharedStage();

test('a win gives a rank and offers the next character, and its game can be deleted', async () => {
  const almostWon = { ...series('h8 a1 i8 a3 j8 a5 k8 a7'), level: 1, seed: 7 };
  const page = await visitWith(await open(null), '/local', { 'local-computer': almostWon });
  await sees(page, /Your rank\s*Pupil/);
  await press(page, 'Play Doudou', /^Continue/);
  await place(page, 'l8');
  await told(page, /You win.*Your rank: Student/);
  await sees(page, 'Now try Lotus', '.players');
  await press(page, 'Next: Lotus');
  await sees(page, /Lotus.*1200.*The pods are picked/, '.players');
  expect(await stonesOn(page)).toEqual([]);
  await press(page, 'Back');
  await sees(page, /Doudou.*Won 1 · Lost 0 · Drawn 0/, '.rung.beaten');

  await page.goto('/review');
  const today = await page.evaluate(() =>
    new Date().toLocaleDateString('en-GB', { month: 'short', day: 'numeric' }),
  );
  await sees(page, today, '.play-entry');
  await press(page, /^Delete .*Doudou/, 'Delete');
  await page.locator('.play-entry').waitFor({ state: 'detached' });
  await page.goto('/local');
  await sees(page, /Your rank\s*Student/);
});

test('the last character is open to a newcomer, by a link too', async () => {
  const page = await open('/local?character=10');
  await press(page, 'Play Lady Jiang');
  await sees(page, /Lady Jiang.*3300/, '.players');
  await press(page, 'Back');
  await button(page, 'Play Doudou').waitFor();
});

test('a game against the server’s bot is in the statistics once, and two people’s board is not its board', async () => {
  const page = await open('/local/two');
  await press(page, 'New game');
  await select(page, 'Board', '9×9');
  await press(page, 'Start');
  await page.goto('/');
  await press(page, /^Play the computer/);
  const room = await roomOf(page);
  await place(page, 'o15');
  await expect.poll(() => stonesOn(page)).toHaveLength(2);
  await press(page, 'Resign', 'Confirm');
  await told(page, 'You lost');
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`/r/${room}`);
    await told(page, 'You lost');
    await page.goto('/local');
    await sees(page, /Doudou.*Won 0 · Lost 1 · Drawn 0/, '.rung');
  }
});
