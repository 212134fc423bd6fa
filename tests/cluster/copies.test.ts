// `gomoku backup`, `restore` and `migrate`.
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { foundClub } from '../fixtures/club';
import { expectClub } from '../fixtures/expect-club';
import { NO_EXPIRY, dataOf, jsonOf } from '../fixtures/releases';
import { runSql } from '../support/database';
import { ownFolder, ownServer, sharedPostgres } from '../support/fixtures';
import { psql } from '../support/postgres';
import { runGomoku } from '../support/programs';
import type { Server } from '../support/server';
import { KINDS, type Kind, flagsOf, newStore } from '../support/stores';
import { Table } from '../support/table';
import { MATCH_WAIT, playFairly } from './support/fair-play';

const postgres = sharedPostgres();

const clubIn = (server: Server) => foundClub(server.api, (id) => succeed('ban', id, ...server.store));

async function succeed(...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runGomoku(args);
  expect(code, stderr).toBe(0);
  expect(stdout + stderr).not.toContain(new URL(postgres.url).password);
  return stdout + stderr;
}

async function refuse(cause: RegExp, ...args: string[]): Promise<void> {
  const { code, stdout, stderr } = await runGomoku(args);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
  expect(code).toBeGreaterThan(0);
  expect(stdout + stderr).not.toContain(new URL(postgres.url).password);
}

async function backupOf(server: Server): Promise<string> {
  const file = join(ownFolder(), 'backup.db');
  await succeed('backup', file, ...server.store);
  return file;
}

async function restored(file: string, kind: Kind): Promise<Server> {
  const store = await newStore(kind, postgres);
  await succeed('restore', file, ...flagsOf(store));
  return ownServer(store);
}

describe.each(KINDS)('a backup of %s', (kind) => {
  test('restores whole into either store, and play goes on', async () => {
    const server = await ownServer(await newStore(kind, postgres));
    const club = await clubIn(server);
    const file = await backupOf(server);
    const bytes = readFileSync(file);
    for (const target of KINDS) await expectClub((await restored(file, target)).api, club);
    expect(readFileSync(file).equals(bytes)).toBe(true);
    expect(readdirSync(join(file, '..'))).toEqual(['backup.db']);
    // It holds password hashes.
    expect(statSync(file).mode & 0o077).toBe(0);
  });

  test('carries what keeps play fair into either store', async () => {
    const server = await ownServer({ ...(await newStore(kind, postgres)), flags: MATCH_WAIT });
    const expectKept = await playFairly(server);
    const file = await backupOf(server);
    for (const target of KINDS) await expectKept(await restored(file, target));
  });

  test('that is made while games end is of one moment', async () => {
    const server = await ownServer(await newStore(kind, postgres));
    const tables = await Promise.all(
      Array.from({ length: 12 }, () => Table.open(server.api, { rated: true })),
    );
    const winOne = async (table: Table) => {
      await table.winAs();
      await table.agree('rematch');
    };
    await Promise.all(tables.map(winOne));
    let going = true;
    const playing = Promise.all(
      tables.map(async (table) => {
        while (going) await winOne(table);
      }),
    );
    const copies: { file: string; least: number[] }[] = [];
    try {
      const wins = () => tables.map(({ a }) => a.state.score.wins[0]);
      while (copies.length < 3) {
        const least = wins();
        copies.push({ least, file: await backupOf(server) });
        await expect.poll(wins).not.toEqual(least);
      }
    } finally {
      going = false;
      await playing;
    }

    expect(copies[2].least).not.toEqual(copies[0].least);
    for (const { file, least } of copies) {
      const copy = await restored(file, kind);
      for (const [index, { room, host }] of tables.entries()) {
        const [wins] = (await copy.api.get(`/api/rooms/${room}`)).score.wins;
        const { player, games } = await host.on(copy).get('/api/me/export');
        expect(wins).toBeGreaterThanOrEqual(least[index]);
        expect([games.length, player.wins, player.ratings.freestyle.games]).toEqual([wins, wins, wins]);
      }
    }
  });

  test('overwrites no file, is not made of nothing, and is not restored over anything', async () => {
    const server = await ownServer(await newStore(kind, postgres));
    const file = await backupOf(server);
    const player = await server.api.guest('Later');
    const bytes = readFileSync(file);
    await refuse(/exists/, 'backup', file, ...server.store);
    expect(readFileSync(file).equals(bytes)).toBe(true);

    const folder = ownFolder();
    await refuse(
      /database/,
      'backup',
      join(folder, 'nothing.db'),
      ...flagsOf(await newStore(kind, postgres)),
    );
    await refuse(/absent/, 'backup', join(folder, 'absent/backup.db'), ...server.store);
    expect(readdirSync(folder)).toEqual([]);

    await server.terminate();
    await refuse(/empty|already/, 'restore', file, ...server.store);
    await server.restart();
    expect((await player.get('/api/me')).name).toBe('Later');
  });

  test('is refused if it is missing, broken or from a newer version, and the store stays empty', async () => {
    const source = await ownServer();
    const player = await source.api.guest('Ana');
    const good = await backupOf(source);
    const store = await newStore(kind, postgres);
    const folder = ownFolder();
    const file = join(folder, 'gomoku.db');
    const refuseFile = (cause: RegExp) => refuse(cause, 'restore', file, ...flagsOf(store));

    await refuseFile(/gomoku\.db/);
    for (const bytes of ['', 'A shopping list. '.repeat(100), readFileSync(good).subarray(0, 20_000)]) {
      writeFileSync(file, bytes);
      await refuseFile(/gomoku\.db/);
    }
    writeFileSync(file, readFileSync(good));
    runSql(folder, 'PRAGMA user_version = 9999');
    await refuseFile(/newer version/);

    await succeed('restore', good, ...flagsOf(store));
    expect((await player.on(await ownServer(store)).get('/api/me')).name).toBe('Ana');
  });
});

test.each(KINDS)("release 1.0's backup restores whole into %s, and stays as it was", async (kind) => {
  const file = join(dataOf('1.0'), 'gomoku.db');
  const [bytes, store] = [readFileSync(file), await newStore(kind, postgres)];
  await succeed('restore', file, ...flagsOf(store));
  await expectClub((await ownServer({ ...store, flags: NO_EXPIRY })).api, jsonOf('1.0', 'sqlite.json'));
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

describe('migrate', () => {
  test('carries what keeps play fair', async () => {
    const source = await ownServer({ flags: MATCH_WAIT });
    const expectKept = await playFairly(source);
    const database = await postgres.newDatabase();
    await succeed('migrate', ...source.store, '--database', database);
    await expectKept(await ownServer({ database }));
  });

  test('moves everything from a killed server, tells of each table, and leaves the source working', async () => {
    const source = await ownServer();
    const club = await clubIn(source);
    await source.kill();
    const database = await postgres.newDatabase();
    const progress = await succeed('migrate', ...source.store, '--database', database);
    for (const table of ['players', 'tokens', 'rooms', 'games', 'ratings', 'rivals'])
      expect(progress).toContain(table);

    await expectClub((await ownServer({ database })).api, club);
    await source.restart();
    await expectClub(source.api, club);
  });

  test('refuses a running server, a target that is in use or foreign, and a folder with no database', async () => {
    const source = await ownServer();
    await source.api.guest();
    const [database, foreign] = [await postgres.newDatabase(), await postgres.newDatabase()];
    await refuse(/running|another/, 'migrate', ...source.store, '--database', database);
    await source.terminate();
    const empty = ownFolder();
    await refuse(new RegExp(empty), 'migrate', '--data', empty, '--database', database);
    expect(readdirSync(empty)).toEqual([]);
    await refuse(/--database/, 'migrate', ...source.store);
    await psql(foreign, 'CREATE TABLE invoices (id integer)');
    await refuse(/another program/, 'migrate', ...source.store, '--database', foreign);

    await succeed('migrate', ...source.store, '--database', database);
    await refuse(/empty|already/, 'migrate', ...source.store, '--database', database);
    expect(await psql(database, 'SELECT count(*) FROM players')).toBe('1');
  });
});
