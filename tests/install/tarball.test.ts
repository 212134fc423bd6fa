// The tarball, run by an ordinary user in a root that holds a static BusyBox and no library at all.
import { existsSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import {
  expectGameKept,
  expectWholeProduct,
  GBK_RECORD,
  ownDatabase,
  rootPath,
  run,
  serve,
} from './installed';

const root = rootPath('tarball');
const shell = (script: string) => ['chroot', '--userspec=1000:1000', root, '/bin/sh', '-ec', script];
const HOME = '"/tmp/my games"';

beforeAll(() => {
  for (const folder of ['lib', 'lib64', 'usr']) expect(existsSync(`${root}/${folder}`)).toBe(false);
  run(['cp', '-a', '/dev/null', '/dev/random', '/dev/urandom', `${root}/dev`]);
  run(shell(`mkdir ${HOME}; cd ${HOME}; tar xzf /gomoku.tar.gz; mv gomoku-* unpacked`));
});

test('it serves the client and whole games, and keeps them through a restart', async () => {
  const command = shell(`cd ${HOME}; exec unpacked/gomoku serve`);
  const first = await serve(command);
  const game = await expectWholeProduct(first.api);
  expect(await first.stop()).toBe(0);
  await expectGameKept((await serve(command)).api, game);
});

test('it finds PostgreSQL by name, and plays on it', async () => {
  writeFileSync(`${root}/etc/hosts`, '127.0.0.1 games.test\n');
  const url = (await ownDatabase()).replace('127.0.0.1', 'games.test');
  await expectWholeProduct((await serve(shell(`exec ${HOME}/unpacked/gomoku serve --database ${url}`))).api);
});

test('it converts a GBK record, also when run through a link', () => {
  const script = `ln -s ${HOME}/unpacked/gomoku /tmp/link; /tmp/link convert - --to sgf`;
  expect(run(shell(script), GBK_RECORD)).toContain('PB[小明]');
});

test('its engine answers a Gomocup manager', () => {
  const commands = Buffer.from('START 15\nINFO timeout_turn 100\nBEGIN\n');
  expect(run(shell(`${HOME}/unpacked/pbrain-gomoku`), commands)).toMatch(/^OK\s[^]*^\d+,\d+$/m);
});
