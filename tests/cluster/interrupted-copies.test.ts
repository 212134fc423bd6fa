// A copy holds password hashes, so one that is interrupted leaves no draft of itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ownFolder, sharedPostgres } from '../support/fixtures';
import { launch, makeFolder, removeFolder } from '../support/programs';
import { Server } from '../support/server';
import { Relay } from './support/relay';

const postgres = sharedPostgres();
const data = makeFolder();
let database = '';

beforeAll(async () => {
  database = await postgres.newDatabase();
  for (const store of [{ data }, { database }]) {
    const server = await Server.start(store);
    await server.api.account('Ana', 'password');
    await server.terminate();
  }
});
afterAll(() => removeFolder(data));

/** Has a database's own client take a lock, and hold it to the end of the test. */
async function hold(command: string[], lock: string): Promise<void> {
  const holder = spawn(command[0], command.slice(1));
  onTestFinished(async () => {
    holder.stdin.end();
    await once(holder, 'close');
  });
  holder.stdin.write(`${lock}\n`);
  await once(holder.stdout, 'data');
}

async function silentDatabase(): Promise<string> {
  const relay = await Relay.before(database);
  onTestFinished(() => relay.close());
  relay.break('silent');
  return relay.url;
}

/** Each gives the arguments of a command that gets stuck once it has begun its draft. */
const STUCK: Record<string, (folder: string) => Promise<string[]>> = {
  'a backup of SQLite': async (folder) => {
    const lock = "BEGIN EXCLUSIVE; SELECT 'locked';";
    const exclusive = ['-cmd', '.mode off', '-cmd', 'PRAGMA locking_mode = EXCLUSIVE', '-cmd', '.mode list'];
    await hold(['sqlite3', '-bail', ...exclusive, join(data, 'gomoku.db')], lock);
    return ['backup', join(folder, 'backup.db'), '--data', data];
  },
  'a backup of PostgreSQL': async (folder) => {
    await hold(['psql', '--no-psqlrc', '--quiet', database], "BEGIN; LOCK games; SELECT 'locked';");
    return ['backup', join(folder, 'backup.db'), '--database', database];
  },
  'a restore': async () => ['restore', join(data, 'gomoku.db'), '--database', await silentDatabase()],
  'a migration': async () => ['migrate', '--data', data, '--database', await silentDatabase()],
};

describe.each(Object.keys(STUCK))('%s', (what) => {
  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)('leaves nothing behind after %s', async (signal) => {
    const folder = ownFolder();
    const { child, exited } = launch(await STUCK[what](folder), { TMPDIR: folder });
    onTestFinished(() => void child.kill('SIGKILL'));
    await expect
      .poll(() => readdirSync(folder, { recursive: true }))
      .toContainEqual(expect.stringMatching(/draft$/));
    child.kill(signal);
    expect(await exited).not.toBe(0);
    await expect.poll(() => readdirSync(folder)).toEqual([]);
    expect(readdirSync(data).filter((name) => name.includes('draft'))).toEqual([]);
  });
});
