// Release 1.0 cannot read today's events, so its PostgreSQL database is migrated only once its nodes are gone.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { expectClub } from '../fixtures/expect-club';
import { NO_EXPIRY, jsonOf, textOf } from '../fixtures/releases';
import { Cluster } from '../support/cluster';
import { ownServer, sharedPostgres } from '../support/fixtures';
import { psql } from '../support/postgres';
import { runGomoku } from '../support/programs';

const postgres = sharedPostgres();
const club = jsonOf('1.0', 'postgres.json');
/** The statement by which a 1.0 node shows that it is alive. */
const BEAT = `INSERT INTO nodes (id, beats) VALUES (7, 1)
  ON CONFLICT (id) DO UPDATE SET beats = nodes.beats + 1`;
const SHAPE = `SELECT version FROM gomoku_schema;
  SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1, 2`;

async function oldDatabase(): Promise<string> {
  const database = await postgres.newDatabase();
  await psql(database, textOf('1.0', 'postgres.sql'));
  await psql(database, BEAT);
  return database;
}

/** Plays a 1.0 node, and gives the function that kills it. Its row stays behind. */
function keepBeating(database: string): () => Promise<void> {
  let alive = true;
  const beating = (async () => {
    for (; alive; await sleep(250)) await psql(database, BEAT);
  })();
  const kill = () => ((alive = false), beating);
  onTestFinished(kill);
  return kill;
}

test('nothing migrates the database while a 1.0 node is alive, and a node does once it has died', async () => {
  const database = await oldDatabase();
  const before = await psql(database, SHAPE);
  const kill = keepBeating(database);
  for (const [cause, ...command] of [
    [/1\.0.*stop/, 'serve', '--listen', '127.0.0.1', '--port', '0'],
    [/older version/, 'ban', club.people.mei.id],
  ]) {
    const { code, stdout, stderr } = await runGomoku([...command, '--database', database]);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
    expect(code).toBeGreaterThan(0);
    expect(stdout + stderr).not.toContain(new URL(database).password);
    expect(await psql(database, SHAPE)).toBe(before);
  }
  await kill();
  await expectClub((await ownServer({ database, flags: NO_EXPIRY })).api, club);
});

test('new nodes that start together do not take each other for 1.0 nodes', async () => {
  const cluster = new Cluster(3, { flags: NO_EXPIRY });
  onTestFinished(() => cluster.stop());
  await cluster.start(await oldDatabase());
  await expectClub(cluster.nodes[2].api, club);
});

test('a 1.0 node that was frozen through the upgrade can neither beat nor add to a log', async () => {
  const database = await oldDatabase();
  const append = `BEGIN; INSERT INTO room_log (room, after_seq, id, events) VALUES (1, 0, 1, ''); ROLLBACK`;
  await psql(database, append);
  await ownServer({ database, flags: NO_EXPIRY });
  await expect(psql(database, BEAT)).rejects.toThrow(/ERROR/);
  await expect(psql(database, append)).rejects.toThrow(/ERROR/);
  expect(Number(await psql(database, 'SELECT version FROM gomoku_schema'))).toBeGreaterThan(1);
});
