// A flipped bit or a lost row, in either store: what the server, `check` and the copying commands make of it.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { timeless } from '../fixtures/club';
import { DAMAGED, expectSetAside, logged } from '../support/damage';
import { ownFolder, ownServer, sharedPostgres } from '../support/fixtures';
import { passSnapshot } from '../support/long-history';
import { codesOf } from '../support/observing';
import { makeFolder, removeFolder, runGomoku } from '../support/programs';
import { Server } from '../support/server';
import { KINDS, type Kind, SOUND, type Store } from '../support/stores';
import { check, cloneOf, damaged, flagsOf, flipBit, newStore, query } from '../support/stores';
import { Table } from '../support/table';

const postgres = sharedPostgres();

/** A store with an `old` room, which has snapshots and two finished games, and a `young` one with neither. */
async function fill(store: Store) {
  const server = await Server.start(store);
  try {
    const old = await Table.open(server.api);
    const games: string[] = [];
    while (games.length < 2) {
      games.push(await old.winAs());
      await old.agree('rematch');
      await passSnapshot(old);
    }
    await old.play('h8 i9 g7');
    const young = await Table.open(server.api, {}, { host: old.host });
    await young.play('c3 d5 e7 f9 g11');
    await old.play('f6');
    const states = new Map<Table, unknown>();
    for (const table of [old, young])
      states.set(table, timeless(await server.api.get(`/api/rooms/${table.room}`)));
    return { store, old, young, games, states };
  } finally {
    await server.stop();
  }
}

/** Fills a store once, and gives each test a copy to damage. */
function sharedOriginal(kind: Kind) {
  const data = makeFolder();
  let original: Awaited<ReturnType<typeof fill>>;
  beforeAll(async () => {
    original = await fill(kind === 'SQLite' ? { data } : { database: await postgres.newDatabase() });
  });
  afterAll(() => removeFolder(data));
  return async () => {
    /** The room is as its players left it, and takes the next move. */
    const expectWhole = async (server: Server, table: Table) => {
      const { room, host, guest } = table;
      expect(timeless(await server.api.get(`/api/rooms/${room}`))).toEqual(original.states.get(table));
      await (await Table.join(room, host.on(server), guest.on(server))).play('a1');
    };
    return { ...original, store: await cloneOf(original.store, postgres), expectWhole };
  };
}

const COPIES = { SQLite: sharedOriginal('SQLite'), PostgreSQL: sharedOriginal('PostgreSQL') };

/** Picks a room's row in `room_log` by its place. */
function logRow(store: Store, { room }: Table, place: number): string {
  const seq = store.data ? 'last_seq' : 'after_seq';
  const rows = `SELECT ${seq} FROM room_log WHERE room = ${room} ORDER BY ${seq}`;
  return `room = ${room} AND ${seq} = (${rows} LIMIT 1 OFFSET ${place})`;
}

const dropSnapshots = (store: Store) => query(store, 'DELETE FROM room_snapshots');
/** By default, one bit makes i8 of i9. */
const spoilGame = (store: Store, id: string, change = "moves = 'h8 i8'") => {
  const number = [...id].reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n);
  return query(store, `UPDATE games SET ${change} WHERE id = ${number}`);
};

describe.each(KINDS)('in %s,', (kind) => {
  const copy = COPIES[kind];

  test.each([
    ['a flipped bit', (store, table) => flipBit(store, 'room_log.events', logRow(store, table, 1))],
    ['a lost row', (store, table) => query(store, `DELETE FROM room_log WHERE ${logRow(store, table, 0)}`)],
  ])("%s in a room's log sets that room aside, and no other", async (_what, spoil) => {
    const { store, old, young, games, expectWhole } = await copy();
    await dropSnapshots(store);
    await spoil(store, old);
    expect(await check(store)).toEqual(damaged(`room ${old.room}`));

    const server = await ownServer(store);
    await expectSetAside(server, old.room);
    await expectWhole(server, young);
    const { rooms, damaged_rooms } = await old.host.on(server).get('/api/me/rooms');
    expect([codesOf(rooms), damaged_rooms]).toEqual([[young.room], [old.room]]);
    expect((await server.api.get(`/api/games/${games[0]}`)).moves).toEqual(['h8', 'i9']);
    await server.restart();
    await expectSetAside(server, old.room);
  });

  test('a damaged snapshot is passed over, and the log gives the same room', async () => {
    const { store, old, expectWhole } = await copy();
    await flipBit(store, 'room_snapshots.state', `room = ${old.room}`);
    expect(await check(store)).toEqual(damaged(`snapshot of room ${old.room}`));
    const server = await ownServer(store);
    await expectWhole(server, old);
    await expect.poll(() => logged(server, 'snapshot_damaged')).not.toEqual([]);
    expect(logged(server, 'room_damaged')).toEqual([]);
  });

  test('a room loads without reading what its snapshot covers, though `check` reads it all', async () => {
    const { store, old, expectWhole } = await copy();
    await flipBit(store, 'room_log.events', logRow(store, old, 0));
    expect(await check(store)).toEqual(damaged(`room ${old.room}`));
    await expectWhole(await ownServer(store), old);
  });

  test('a damaged game is refused, and counted where it is left out', async () => {
    const { store, old, games, expectWhole } = await copy();
    const [spoilt, sound] = games;
    await spoilGame(store, spoilt);
    expect(await check(store)).toEqual(damaged(`game ${spoilt}`));

    const server = await ownServer(store);
    const host = old.host.on(server);
    for (const end of ['', '.sgf', '/analysis']) {
      const reply = await host.request('GET', `/api/games/${spoilt}${end}`);
      expect(reply, end).toMatchObject({ status: 503, body: DAMAGED });
    }
    for (const path of [`/api/players/${host.id}/games`, '/api/me/export'])
      expect(await host.get(path), path).toMatchObject({ games: [{ id: sound }], damaged_games: 1 });
    await expect.poll(() => logged(server, 'row_damaged')).not.toEqual([]);
    expect(await host.get('/healthz')).toEqual({ status: 'ok' });
    await expectWhole(server, old);
  });

  test('`check` finds a sound store sound, also while a server runs, and so is its backup', async () => {
    const { store, old, expectWhole } = await copy();
    expect(await check(store)).toEqual(SOUND);
    const server = await ownServer(store);
    expect(await check(store)).toEqual(SOUND);
    await expectWhole(server, old);

    const folder = ownFolder();
    const file = join(folder, 'backup.db');
    expect(await runGomoku(['backup', file, ...flagsOf(store)])).toMatchObject({ code: 0, stderr: '' });
    const bytes = readFileSync(file);
    expect(await check(file)).toEqual(SOUND);
    expect([readFileSync(file).equals(bytes), readdirSync(folder)]).toEqual([true, ['backup.db']]);
  });

  test('`backup` and `restore` name the damage, and carry the rest into either store', async () => {
    const { store, old, young, games, expectWhole } = await copy();
    await dropSnapshots(store);
    await flipBit(store, 'room_log.events', logRow(store, old, 1));
    const complaint = { code: 2, stderr: expect.stringContaining(`room ${old.room}`) };
    const file = join(ownFolder(), 'backup.db');
    expect(await runGomoku(['backup', file, ...flagsOf(store)])).toMatchObject(complaint);
    expect(await check(file)).toEqual(damaged(`room ${old.room}`));

    for (const targetKind of KINDS) {
      const target = await newStore(targetKind, postgres);
      expect(await runGomoku(['restore', file, ...flagsOf(target)])).toMatchObject(complaint);
      const server = await ownServer(target);
      await expectSetAside(server, old.room);
      await expectWhole(server, young);
      expect((await old.host.on(server).get('/api/me/export')).games).toHaveLength(games.length);
    }
  });

  test('`check` cannot check a store that is not there, and makes none', async () => {
    const store = await newStore(kind, postgres);
    const outcome = await runGomoku(['check', ...flagsOf(store)]);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringMatching(/database/) });
    expect(outcome.stderr).not.toContain(new URL(postgres.url).password);
    const tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'";
    expect(store.data ? readdirSync(store.data).join() : await query(store, tables)).toBe('');
  });
});

describe("in SQLite's journal,", () => {
  /** The last commit is the old room's move. The young room's five moves come before it. */
  const LAST = '(SELECT max(n) FROM journal)';
  const lose = (store: Store, where: string) => query(store, `DELETE FROM journal WHERE ${where}`);
  const flip = (store: Store, where: string) => flipBit(store, 'journal.entries', where);

  test.each([
    ['a flipped bit in the last row', (store) => flip(store, `n = ${LAST}`)],
    ['a flipped bit in an earlier row', (store) => flip(store, `n = ${LAST} - 7`)],
    ['the loss of the last row', (store) => lose(store, `n = ${LAST}`)],
    ['the loss of an earlier row', (store) => lose(store, `n = ${LAST} - 7`)],
  ])('%s loses nothing, and is told', async (_what, spoil) => {
    const { store, old, young, expectWhole } = await COPIES.SQLite();
    await spoil(store);
    expect(await check(store)).toEqual(damaged('journal'));
    const server = await ownServer(store);
    await expectWhole(server, old);
    await expectWhole(server, young);
    await expect.poll(() => logged(server, 'journal_damaged')).not.toEqual([]);
    await server.restart();
    expect((await server.api.get(`/api/rooms/${young.room}`)).game.moves).toHaveLength(6);
  });

  test.each([
    ['flipped bits', flip],
    ['a loss', lose],
  ])('%s in both rows of a move never serves a game without it', async (_what, spoil) => {
    const { store, old, young, expectWhole } = await COPIES.SQLite();
    for (const back of [6, 7]) await spoil(store, `n = ${LAST} - ${back}`);
    expect(await check(store)).toEqual(damaged('journal', `room ${young.room}`));
    const server = await ownServer(store);
    await expectSetAside(server, young.room);
    await expectWhole(server, old);
  });
});

test('in PostgreSQL, damage after the snapshot sets the room aside on every node', async () => {
  const { store, old, young, expectWhole } = await COPIES.PostgreSQL();
  const rows = Number(await query(store, `SELECT count(*) FROM room_log WHERE room = ${old.room}`));
  await flipBit(store, 'room_log.events', logRow(store, old, rows - 1));
  const nodes = [await ownServer(store), await ownServer(store)];
  for (const node of nodes) await expectSetAside(node, old.room);
  await expectWhole(nodes[1], young);
});

test.each([
  ['its end', 'after_seq > 5'],
  ['all of it', 'true'],
])('in PostgreSQL, a log that has lost %s is not taken for a shorter one', async (_what, rows) => {
  const { store, old } = await COPIES.PostgreSQL();
  await dropSnapshots(store);
  await query(store, `DELETE FROM room_log WHERE room = ${old.room} AND ${rows}`);
  expect(await check(store)).toEqual(damaged(`room ${old.room}`));
  await expectSetAside(await ownServer(store), old.room);
});

test.each(['size = 14', 'counted = 0', 'ended_at = ended_at + 1', 'white = white + 1'])(
  'a game that reads well is still found damaged after %s',
  async (change) => {
    const { store, games } = await COPIES.SQLite();
    await spoilGame(store, games[1], change);
    expect(await check(store)).toEqual(damaged(`game ${games[1]}`));
  },
);

test('`migrate` names the damage, and carries the rest', async () => {
  const { store, old, young, games, expectWhole } = await COPIES.SQLite();
  await dropSnapshots(store);
  await flipBit(store, 'room_log.events', logRow(store, old, 1));
  await spoilGame(store, games[0]);
  const target = await newStore('PostgreSQL', postgres);
  const { code, stderr } = await runGomoku(['migrate', ...flagsOf(store), ...flagsOf(target)]);
  expect(code).toBe(2);
  for (const subject of [`room ${old.room}`, `game ${games[0]}`]) expect(stderr).toContain(subject);

  const server = await ownServer(target);
  await expectSetAside(server, old.room);
  await expectWhole(server, young);
  expect((await server.api.get(`/api/games/${games[1]}`)).id).toBe(games[1]);
});

test("`check` tells of damage to SQLite's own pages", async () => {
  const { store } = await COPIES.SQLite();
  const size = Number(await query(store, 'PRAGMA page_size'));
  const page = Number(await query(store, "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_black'"));
  const file = join(store.data!, 'gomoku.db');
  writeFileSync(file, readFileSync(file).fill(0xff, (page - 1) * size, page * size));
  expect(await check(store)).toMatchObject({ code: 2, damage: expect.arrayContaining(['database']) });
});
