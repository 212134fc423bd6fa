import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { Table } from '../../support/table';
import { audit } from '../support/audit';
import { pick, place, stonesOn } from '../support/board';
import { sharedStage } from '../support/fixtures';
import { button, press, sees, told, visitAs } from '../support/online';
import { boardImage, visitWith } from './support';

const { server, open } = sharedStage();

/** White lets an open three stand at move 6. */
const GAME = 'h8 h9 i8 i9 j8 g10 k8 l8 g8';

async function finishedTable(): Promise<Table> {
  const table = await Table.open(server.api);
  await table.play(GAME);
  await table.a.result();
  return table;
}

const shows = (page: Page, moves: string) =>
  expect.poll(async () => (await stonesOn(page)).join(' ')).toBe(moves);

test('a stored game: the losing move, a better line, scrubbing, a variation, saving, and playing on', async () => {
  const { id } = (await finishedTable()).a.game;
  const page = await open(`/g/${id}`);
  await sees(page, 'The game was lost at 6. White G10.');
  await press(page, 'Go there');
  await sees(
    page,
    /This leaves an open three unanswered. It was nearly lost already. Last try: [GK]8 stops an open three./,
  );
  await audit(page);
  await press(page, 'Last try');
  await sees(page, /6\. White [GK]8\s*Variation/);
  await press(page, 'Back to the game');

  const graph = (await page.locator('.review-graph').boundingBox())!;
  await page.touchscreen.tap(graph.x + (graph.width * 2) / 9, graph.y + 20);
  await shows(page, 'h8 h9');
  await press(page, 'Next move');
  await place(page, 'g8');
  await shows(page, 'h8 h9 i8 g8');
  await sees(page, /(Black|White) (\d+%|wins in)/, '.review-heading');

  await press(page, 'Save');
  await audit(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the picture')]);
  const picture = readFileSync(await download.path());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  const sgf = await fetch(server.url + (await button(page, 'SGF').getAttribute('href')));
  expect(await sgf.text()).toContain(';B[hh]');
  await press(page, 'Copy as text', 'Close', 'Play on', 'Start');
  // The player tried a move for white, and goes on with white.
  await expect.poll(() => stonesOn(page)).toEqual(['h8', 'h9', 'i8', 'g8', expect.any(String)]);
  await told(page, 'Your move');
  await place(page, 'a1');
  await expect.poll(async () => (await stonesOn(page)).slice(5)).toEqual(['a1', expect.any(String)]);
});

test('a long analysis shows its progress, is cancelled and resumed', async () => {
  const moves = [...'acegikmo'].flatMap((column) => [1, 4, 7, 10, 13].map((row) => column + row));
  const page = await visitWith(await open(null, { device: 'desktop' }), '/review/a', {
    games: [{ id: 'a', at: 1, game: { size: 15, moves } }],
  });
  await sees(page, /Analysing [1-9]\d? of 41/);
  await press(page, 'Cancel');
  await sees(page, 'The analysis is paused.');
  const done = () => page.locator('progress').evaluate((bar: HTMLProgressElement) => bar.value);
  const before = await done();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await shows(page, 'a1 a4');
  // A note on a move takes the place of the bar, and the empty board never has one.
  await page.keyboard.press('Home');
  expect(await done()).toBe(before);
  await press(page, 'Analyse');
  await expect.poll(done).toBeGreaterThan(before);
});

test('records come in by paste and by file; a broken one names its fault and keeps the text', async () => {
  const page = await open('/review');
  const box = page.getByLabel('Paste a record');
  await box.fill('(;GM[4]SZ[15];B[hh];W[hh])');
  await press(page, 'Open');
  await sees(page, /The record could not be read: .*h8/, '[role=alert]');
  expect(await box.inputValue()).toContain('GM[4]');
  await audit(page);
  await box.fill('H8 i9, j10');
  await press(page, 'Open');
  await shows(page, 'h8 i9 j10');

  await press(page, 'Back');
  // 小明 in GBK, which only the server can decode.
  const name = Buffer.from([0xd0, 0xa1, 0xc3, 0xf7]);
  const buffer = Buffer.concat([
    Buffer.from('(;GM[4]CA[GBK]SZ[15]PB['),
    name,
    Buffer.from(']PW[<b>Ana];B[hh]C[centre])(;GM[4]SZ[15];B[aa])'),
  ]);
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'two.sgf', mimeType: 'application/octet-stream', buffer });
  await sees(page, '2 games in the record');
  await press(page, /^小明 v <b>Ana/);
  await page.reload();
  await sees(page, 'centre', '.review-remark');
});

test('a collection’s good games are read on request, and a long library comes out whole', async () => {
  const page = await open('/review');
  const comment = '长'.repeat(120_000);
  const library = `(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[renju]PB[小明]AP[other]\n;B[hh](;W[hg]C[${comment}])\n(;W[ig]LB[aa:A];B[jf]))\n`;
  const buffer = Buffer.from(`(;GM[4];B[hh];W[hh])\n${library}`);
  await page.getByLabel('Choose a file').setInputFiles({ name: 'all.sgf', mimeType: 'text/plain', buffer });
  await press(page, 'Read the other games');
  await sees(page, /1 game in the record\s*1 broken game was left out/);
  await audit(page);
  await press(page, /^小明 v/);
  await sees(page, 'too long to keep', '.toast');
  await sees(page, 'The record branches here', '.review-remark');
  await place(page, 'i9');
  await press(page, 'Next move');
  await shows(page, 'h8 i9 j10');
  await press(page, 'Save');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'SGF')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(library);
});

test('one browser leads a review; another follows, looks around alone and returns', async () => {
  const table = await finishedTable();
  const leader = await visitAs(await open(null), table.host, `/r/${table.room}`);
  const follower = await open(`/r/${table.room}`);
  await sees(follower, '小明');
  await press(leader, 'Review', 'Lead');
  await sees(leader, 'You are leading');
  await sees(follower, 'Following 小明');
  await press(leader, 'Previous move', 'Previous move', 'Previous move', 'Previous move');
  await place(leader, 'k8');
  await shows(follower, 'h8 h9 i8 i9 j8 k8');

  const unmarked = await boardImage(follower);
  await press(leader, 'Marks', 'Triangle');
  await pick(leader, 'g8');
  await expect.poll(() => boardImage(follower)).not.toBe(unmarked);
  await expect.poll(async () => (await boardImage(follower)) === (await boardImage(leader))).toBe(true);
  for (const page of [leader, follower]) await audit(page);

  await press(follower, 'Previous move');
  await sees(follower, 'You are looking around');
  await press(leader, 'Done');
  await place(leader, 'g8');
  await expect.poll(async () => (await table.b.next('review')).moves.length).toBe(7);
  await shows(follower, 'h8 h9 i8 i9 j8');
  await press(follower, 'Return');
  await shows(follower, 'h8 h9 i8 i9 j8 k8 g8');
  await press(leader, 'Everyone try');
  await sees(follower, 'where should');
  expect(await button(follower, 'Open on the study board').isDisabled()).toBe(true);
  await press(leader, 'Back to the room');
  await sees(follower, 'Nobody is leading');
  await press(follower, 'Open on the study board');
  await sees(follower, 'Study board', 'h1');
  await shows(follower, 'h8 h9 i8 i9 j8 k8 g8');
});

test('a review shuts when a rated game begins elsewhere, stays shut after a reload, and opens at its end', async () => {
  const { guest, a } = await finishedTable();
  const page = await visitAs(await open(null), guest, `/g/${a.game.id}`);
  await button(page, 'Go there').waitFor();
  const rated = await Table.open(
    server.api,
    { rated: true },
    { host: guest, guest: await server.api.guest('Cy') },
  );
  for (const arrive of [() => undefined, () => page.reload()]) {
    await arrive();
    await sees(page, 'Analysis is off');
    expect(await page.locator('.review-graph polygon').count()).toBe(0);
    expect(await button(page, 'Best move').isDisabled()).toBe(true);
  }
  expect(await button(page, 'Back to my game').getAttribute('href')).toBe(`/r/${rated.room}`);
  await rated.play(GAME);
  await button(page, 'Go there').waitFor();
});
