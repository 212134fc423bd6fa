import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runSql } from '../support/database';
import { ownFolder, ownServer } from '../support/fixtures';
import { projectRoot, runGomoku } from '../support/programs';

const example = join(projectRoot, 'config/gomoku.example.toml');

function fileHolding(text: string): string {
  const path = join(ownFolder(), 'gomoku.toml');
  writeFileSync(path, text);
  return path;
}

async function expectOneLine(
  cause: RegExp,
  { data = ownFolder(), port = 0, flags = [] as string[], env = {} },
) {
  const { code, stdout, stderr } = await runGomoku(
    ['serve', '--listen', '127.0.0.1', '--port', `${port}`, '--data', data, ...flags],
    { env },
  );
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
  expect(code).toBeGreaterThan(0);
  expect(stdout).not.toContain('listening');
}

describe('the server gives one clear line for', () => {
  test('a port in use', async () => {
    const { port } = await ownServer();
    await expectOneLine(new RegExp(`${port}.*in use`), { port });
  });

  test('a folder that cannot be written', async () => {
    // Not even root can make a folder inside a file.
    const data = join(fileHolding(''), 'data');
    await expectOneLine(new RegExp(data), { data });
  });

  test('a second server on the same data, and the first goes on', async () => {
    const first = await ownServer();
    await expectOneLine(/another|already/, { data: first.data });
    expect((await first.api.guest('Ana')).name).toBe('Ana');
  });

  test('a database from a newer version, which it leaves as it is', async () => {
    const server = await ownServer();
    await server.terminate();
    runSql(server.data, 'PRAGMA user_version = 9999');
    await expectOneLine(/newer version/, { data: server.data });
    expect(runSql(server.data, 'PRAGMA user_version')).toBe('9999');
  });

  test('a file that is no database, which it leaves as it is', async () => {
    const data = ownFolder();
    const text = 'A shopping list. '.repeat(100);
    writeFileSync(join(data, 'gomoku.db'), text);
    await expectOneLine(/gomoku\.db/, { data });
    expect(readFileSync(join(data, 'gomoku.db'), 'utf8')).toBe(text);
  });

  test.each([
    ['cut to nothing', () => {}],
    ['left with no tables', (data: string) => runSql(data, 'CREATE TABLE gone (n); DROP TABLE gone')],
  ])('a database that was %s, over which a backup can be restored', async (_how, finish) => {
    const server = await ownServer();
    const { data, store } = server;
    const player = await server.api.guest('Ana');
    await server.terminate();
    const backup = join(ownFolder(), 'backup.db');
    expect((await runGomoku(['backup', backup, ...store])).code).toBe(0);
    writeFileSync(join(data, 'gomoku.db'), '');
    finish(data);

    // The first refusal must not have made it look like a new one.
    for (let tries = 0; tries < 2; tries++) await expectOneLine(/gomoku\.db.*(empt|no tables)/, { data });
    expect((await runGomoku(['check', ...store])).code).toBeGreaterThan(0);
    expect((await runGomoku(['backup', `${backup}.2`, ...store])).code).toBeGreaterThan(0);
    expect((await runGomoku(['restore', backup, ...store])).code).toBe(0);
    await server.restart();
    expect((await player.get('/api/me')).name).toBe('Ana');
  });

  test('an unknown setting', async () => {
    await expectOneLine(/--colour/, { flags: ['--colour', 'red'] });
    await expectOneLine(/colour/, { flags: ['--config', fileHolding('colour = "red"')] });
  });

  test('a bad value, wherever it was given', async () => {
    await expectOneLine(/bot.time.ms/, { flags: ['--bot-time-ms', '-5'] });
    await expectOneLine(/bot.time.ms/i, { env: { GOMOKU_BOT_TIME_MS: 'soon' } });
    await expectOneLine(/bot.time.ms/, { flags: ['--config', fileHolding('bot_time_ms = "soon"')] });
    await expectOneLine(/public.url/, { flags: ['--public-url', 'club.test'] });
    await expectOneLine(/node.address/, { flags: ['--node-address', 'no port'] });
    await expectOneLine(/port/, { port: 70000 });
  });

  test('a settings file that is missing or broken', async () => {
    await expectOneLine(/absent\.toml/, { flags: ['--config', join(ownFolder(), 'absent.toml')] });
    await expectOneLine(/gomoku\.toml.*2/, { flags: ['--config', fileHolding('# fine\nport = = 1')] });
  });
});

describe('settings', () => {
  test('come from flags over the environment over the file', async () => {
    const fromFile = ['--config', fileHolding('public_url = "http://file.test"')];
    const server = await ownServer({ flags: fromFile });
    const url = async () => (await server.api.get('/api/server')).url;
    expect(await url()).toBe('http://file.test');
    await server.restart({ env: { GOMOKU_PUBLIC_URL: 'http://environment.test' } });
    expect(await url()).toBe('http://environment.test');
    await server.restart({ flags: [...fromFile, '--public-url', 'http://flag.test'] });
    expect(await url()).toBe('http://flag.test');
  });

  test('are the same in the example file and in --help, and the example starts a server', async () => {
    const help = await runGomoku(['serve', '--help']);
    const flags = [...help.stdout.matchAll(/^ +--([a-z-]+)/gm)].map((match) => match[1].replaceAll('-', '_'));
    const keys = [...readFileSync(example, 'utf8').matchAll(/^(?:# ?)?([a-z_]+) = /gm)].map(
      (match) => match[1],
    );
    expect(keys).toContain('port');
    expect(keys.sort()).toEqual(flags.filter((flag) => flag !== 'config').sort());
    expect(await (await ownServer({ flags: ['--config', example] })).api.get('/healthz')).toEqual({
      status: 'ok',
    });
  });

  test('put the public address in the banner, with a QR code, and in invites made on localhost', async () => {
    const server = await ownServer({ flags: ['--public-url', 'https://club.test'] });
    const host = await server.api.guest();
    const { body } = await host.request('POST', '/api/rooms', {}, { host: `localhost:${server.port}` });
    expect(body.url).toBe(`https://club.test/r/${body.room}`);
    expect((await host.get(`/api/rooms/${body.room}/invite`)).url).toBe(body.url);
    await expect.poll(() => server.log).toContain('https://club.test');
    await expect.poll(() => server.log).toMatch(/[█▀▄]{3}/);
  });
});

describe('the program', () => {
  test('prints the version that it serves', async () => {
    const { version } = await (await ownServer()).api.get('/api/server');
    expect(await runGomoku(['--version'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(version),
    });
  });

  test('lists its commands', async () => {
    const { code, stdout } = await runGomoku(['--help']);
    expect(code).toBe(0);
    for (const command of ['serve', 'convert', 'ban', 'unban', 'reset-password', 'check'])
      expect(stdout).toContain(command);
  });

  test.each([[[]], [['dance']]])('fails with a message for the arguments %j', async (args) => {
    const { code, stderr } = await runGomoku(args);
    expect(code).toBeGreaterThan(0);
    expect(stderr).toMatch(/\w/);
  });
});
