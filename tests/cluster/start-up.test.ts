import { describe, expect, test } from 'vitest';
import { ownCluster, ownServer, sharedPostgres } from '../support/fixtures';
import { psql } from '../support/postgres';
import { runGomoku } from '../support/programs';
import { Relay } from './support/relay';
import { splitTable } from './support/tables';

const postgres = sharedPostgres();
const SERVE = ['serve', '--listen', '127.0.0.1', '--port', '0'];
const TABLES = `SELECT string_agg(table_name, ' ' ORDER BY table_name) FROM information_schema.tables
  WHERE table_schema NOT IN ('pg_catalog', 'information_schema')`;

function changed(
  url: string,
  parts: Partial<Pick<URL, 'password' | 'pathname' | 'port' | 'search'>>,
): string {
  return Object.assign(new URL(url), parts).href;
}

async function expectOneLine(cause: RegExp, url: string, password = new URL(url).password) {
  const { code, stdout, stderr } = await runGomoku([...SERVE, '--database', url]);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
  expect(code).toBeGreaterThan(0);
  expect(stdout).not.toContain('listening');
  expect(stdout + stderr).not.toContain(password);
}

test('nodes that start together on an empty database make the tables that one node makes', async () => {
  const alone = await ownCluster(postgres, 1);
  for (let round = 0; round < 3; round++) {
    const { nodes, database } = await ownCluster(postgres, 4);
    for (const query of [TABLES, 'SELECT * FROM gomoku_schema'])
      expect(await psql(database, query)).toBe(await psql(alone.database, query));
    await (await splitTable(nodes)).winAs();
    for (const node of nodes) expect(node.log).not.toMatch(/"level":"(warning|error)"/);
    await Promise.all(nodes.map((node) => node.kill()));
  }
});

test('an ordinary role that owns its database is enough, and the URL may come from the environment', async () => {
  await psql(postgres.url, `CREATE ROLE club LOGIN PASSWORD 'p@ss word'; CREATE DATABASE club OWNER club`);
  const url = `postgres://club:p%40ss%20word@127.0.0.1:${new URL(postgres.url).port}/club`;
  const server = await ownServer({ env: { GOMOKU_DATABASE: url }, flags: ['--log-level', 'debug'] });
  await (await splitTable([server, server])).winAs();
  expect(await psql(url, 'SELECT count(*) FROM games')).toBe('1');
  expect(server.log + (await server.api.get('/metrics'))).not.toMatch(/p(@|%40)ss/);
});

describe('a node gives one clear line, without the password, for', () => {
  test.each([
    'postgresql://club:hunter22@[127.0.0.1/club',
    'postgresql://club:hunter22%zz@127.0.0.1:PORT/club',
    'postgresql://club:hunter22@127.0.0.1:PORT/club?colour=red',
    'postgres//club:hunter22@127.0.0.1:PORT/club',
    'mysql://club:hunter22@127.0.0.1:PORT/club',
  ])('the malformed URL %s', (url) =>
    expectOneLine(/database|URL/i, url.replace('PORT', new URL(postgres.url).port), 'hunter22'),
  );

  test('a wrong password, wherever the URL holds it', async () => {
    await expectOneLine(/password/, changed(postgres.url, { password: 'hunter22' }));
    await expectOneLine(
      /password/,
      changed(postgres.url, { password: '', search: 'password=hunter22' }),
      'hunter22',
    );
  });

  test('a database that does not exist', () =>
    expectOneLine(/absent/, changed(postgres.url, { pathname: 'absent' })));

  test('a server that is down', async () => {
    const relay = await Relay.before(postgres.url);
    await relay.close();
    await expectOneLine(/refused/, relay.url);
  });

  test('a database from a newer version, which it leaves as it is', async () => {
    const { nodes, database } = await ownCluster(postgres, 1);
    await nodes[0].terminate();
    await psql(database, 'UPDATE gomoku_schema SET version = 9999');
    await expectOneLine(/newer version/, database);
    expect(await psql(database, 'SELECT version FROM gomoku_schema')).toBe('9999');
  });

  test.each(['invoices', 'players'])(
    "another program's table of %s, which it leaves alone",
    async (table) => {
      const database = await postgres.newDatabase();
      await psql(database, `CREATE TABLE ${table} (id integer)`);
      await expectOneLine(/another program/, database);
      expect(await psql(database, TABLES)).toBe(table);
    },
  );
});
