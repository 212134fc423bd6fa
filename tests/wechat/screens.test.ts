// Visits every screen on each device. With GOMOKU_SHOTS=DIR it also saves what it saw.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appearanceStrings } from '../../client-web/src/core/board/appearance-strings';
import { textsOf } from '../../client-web/src/core/i18n';
import { say } from '../../client-web/src/core/learn/lesson';
import { LESSONS } from '../../client-web/src/core/learn/lessons';
import { learnStrings } from '../../client-web/src/core/learn/strings';
import { lobbyStrings } from '../../client-web/src/core/lobby/strings';
import { localStrings } from '../../client-web/src/core/local/strings';
import { socialStrings } from '../../client-web/src/core/room/social-strings';
import { setupStrings } from '../../client-web/src/core/setup/strings';
import { commonStrings } from '../../client-web/src/core/strings/common';
import { homeStrings } from '../../client-web/src/core/strings/home';
import { Player } from '../support/api';
import { sharedServer } from '../support/fixtures';
import { runGomoku } from '../support/programs';
import { Table } from '../support/table';
import { sharedPackage } from './support/fixtures';
import type { Phone } from './support/phone';

const server = sharedServer();
const start = sharedPackage(server);

/** Words and the board must lie in the safe area, and clear of the menu capsule. */
function strays({ screen: { words, board }, device, capsule }: Phone): string[] {
  const boxes = [
    ...words,
    ...(board ? [{ ...board, text: 'the board', width: board.side, height: board.side }] : []),
  ];
  return boxes.flatMap(({ text, x, y, width, height }) => {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map((value) => value / device.ratio);
    const isSafe =
      left >= 0 &&
      right <= device.width + 0.5 &&
      top >= device.top &&
      bottom <= device.height - device.bottom;
    return isSafe && !(right > capsule.left && top < capsule.bottom) ? [] : [text];
  });
}

test.each([
  ['small', 'en'],
  ['notched', 'zh'],
  ['tablet', 'en'],
] as const)('every screen fits the %s device, in %s', async (device, language) => {
  const phone = start({ device, language: language === 'zh' ? 'zh_CN' : 'en' });
  const [home, common, local, learn, social, setup] = [
    homeStrings,
    commonStrings,
    localStrings,
    learnStrings,
    socialStrings,
    setupStrings,
  ].map((strings): any => textsOf(strings, language));
  let number = 0;
  async function look(name: string, awaited: string | RegExp) {
    await phone.sees(awaited);
    if (process.env.GOMOKU_SHOTS) await phone.until(() => phone.framesDue === 0);
    await phone.painted();
    expect(strays(phone), name).toEqual([]);
    const folder = process.env.GOMOKU_SHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `${device}-${String(++number).padStart(2, '0')}-${name}.png`),
      phone.screen.native.toBuffer('image/png'),
    );
  }
  async function go(...titles: string[]) {
    for (const title of titles) await phone.scrollTo(title).then(() => phone.tap(title));
  }
  async function visit(title: string, name: string, awaited: string | RegExp) {
    await go(title);
    await look(name, awaited);
    await phone.back();
  }

  await look('home', home.tagline);
  await phone.openComputerOptions(local.computer);
  await look('options', setup.difficulty);
  await phone.back();
  await visit(home.joinByCode, 'join', home.watch);
  await go(home.inviteFriend);
  await look('setup', setup.preset);
  await phone.tap(setup.tournament, setup.create);
  await look('waiting', social.copyLink);

  const room = /\/r\/(\d+)/.exec(phone.text)![1];
  const guest = await (await server.api.guest('Bartholomew the Great')).join(room);
  for (const at of ['h8', 'h9', 'j10']) await phone.place(at);
  await guest.turnOrEnd();
  await guest.act(guest.stamp({ type: 'choose', choice: 'place_two' }));
  for (const at of ['g7', 'i7']) await guest.move(at);
  await look('opening', /Pick your colour|请选择/);
  await phone.tap(/^(Play White|执白)$/);
  await phone.sees(/Your turn|轮到你了/);
  await phone.pick('i9');
  await guest.act({ type: 'chat', phrase: 'good_luck' });
  await look('aiming', /Good luck|请多指教/);

  await phone.tap(`${social.chat} 1`);
  await look('chat', /Hello|你好/);
  await phone.back();
  await phone.tap(common.more);
  await look('room-menu', social.thisRoom);
  await visit(social.people, 'people', social.allowChat);
  await phone.back();
  await guest.resign();
  await look('result', local.again);
  await phone.back();

  const rated = await Table.open(server.api, { rated: true });
  const { players } = await server.api.get(`/api/games/${await rated.winAs()}`);
  const host = await server.api.guest('小明');
  await host.join(await host.createRoom({ rule: 'renju' }));
  await visit(home.quickMatch, 'lobby', new RegExp(`${textsOf(lobbyStrings, language).rooms}.*小明`));
  await visit(home.leaderboard, 'leaderboard', `${1500 + players.black.rating_change}?`);
  await go(home.offline);
  for (const at of ['h8', 'h9', 'i8', 'i9', 'j8', 'g10', 'k8', 'g8', 'l8']) await phone.place(at);
  await look('offline', local.again);
  await phone.resize('sideways');
  await look('sideways', local.again);
  await phone.resize(device);
  await visit(local.review, 'review', /Go there|去看看/);
  await phone.back();
  await visit(home.me, 'records', 'Bartholomew');
  await go(home.learn);
  await look('learn', learn.taleTitle);
  await go(learn.puzzles);
  await look('puzzles', learn.nextPuzzle);
  await visit(learn.nextPuzzle, 'puzzle', learn.hint);
  await phone.back();
  await go(say(LESSONS[0].title, language));
  await look('tale', learn.begin);
  await visit(learn.begin, 'lesson', learn.next);
  await phone.back();
  await go(common.settings, textsOf(appearanceStrings, language).dark);
  await look('settings', common.language);
  await go(language === 'en' ? 'Server' : '服务器');
  await look('server', server.url);
  for (let sheets = 0; sheets < 2; sheets++) await phone.back();

  const me = new Player(server, JSON.parse(phone.storage.get(`gomoku.identity@${server.url}`)!).data);
  await me.createRoom({ listed: false });
  const clock = { initial_ms: 600_000, increment_ms: 5000 };
  const rival = await server.api.guest('Bartholomew the Great');
  await (await Table.open(server.api, { clock }, { host: me, guest: rival })).play('h8 i9');
  await look('games', /(Waiting|等待中).*(Your turn|轮到你了)/);
  expect((await runGomoku(['ban', ...server.store, me.id])).code).toBe(0);
  await look('banned', /banned|封禁/);
});
