// Snapshots, chat and analysis are kept in the store: through a restart, on other nodes, and in copies.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { timeless } from '../fixtures/club';
import type { Api } from '../support/api';
import { logged } from '../support/damage';
import { ownFolder, ownServer, sharedPostgres } from '../support/fixtures';
import { passSnapshot } from '../support/long-history';
import { runGomoku } from '../support/programs';
import type { Server } from '../support/server';
import { KINDS, SOUND, check, flagsOf, newStore, query } from '../support/stores';
import { Table } from '../support/table';
import { times } from '../support/times';
import { SOOSYRV, playActions } from '../support/whole-game';

const postgres = sharedPostgres();

/** Rooms whose snapshots must hold more than a `state` shows. Gives the function that holds a server to them. */
async function playPastSnapshots(api: Api) {
  const clock = { initial_ms: 600_000, increment_ms: 1000 };
  const opening = await Table.open(api, { rule: 'renju', opening: 'soosyrv8', clock });
  await playActions(opening, SOOSYRV.slice(0, 8));

  const series = await Table.open(api, { color: 'white', hints: true });
  const heckler = await api.guest();
  await heckler.watch(series.room);
  await series.a.act({ type: 'remove', player: heckler.id });
  await series.winAs();
  await series.agree('rematch');
  const stale = series.a.stamp({ type: 'move', at: 'a1' });
  await series.play('h8 i9');
  const transfer = await series.b.transferCode();
  await series.b.offer('takeback');

  await Promise.all([opening, series].map(passSnapshot));
  const statesOn = (api: Api) =>
    Promise.all([opening, series].map(async ({ room }) => timeless(await api.get(`/api/rooms/${room}`))));
  const states = await statesOn(api);

  return async (server: Server) => {
    expect(await statesOn(server.api)).toEqual(states);
    const resumed = await Table.join(opening.room, opening.host.on(server), opening.guest.on(server));
    await playActions(resumed, SOOSYRV.slice(8));
    await resumed.a.resign();
    expect((await resumed.record()).actions).toMatchObject(SOOSYRV);

    await expect(heckler.on(server).watch(series.room)).rejects.toThrow(/refused: removed/);
    const host = await series.host.on(server).join(series.room);
    expect(await host.attempt(stale)).toBe('stale');
    expect((await (await server.api.guest()).join(series.room, { transfer })).seat).toBe(1);
    expect(logged(server, 'snapshot_damaged')).toEqual([]);
  };
}

describe.each(KINDS)('in %s,', (kind) => {
  test('a room comes back whole from its snapshot after a kill, and in a copy in either store', async () => {
    const store = await newStore(kind, postgres);
    const server = await ownServer(store);
    const expectKept = await playPastSnapshots(server.api);
    await expect.poll(() => query(store, 'SELECT count(*) FROM room_snapshots')).toBe('2');
    const file = join(ownFolder(), 'backup.db');
    expect((await runGomoku(['backup', file, ...flagsOf(store)])).code).toBe(0);

    await server.restart();
    await expectKept(server);
    for (const targetKind of KINDS) {
      const target = await newStore(targetKind, postgres);
      expect((await runGomoku(['restore', file, ...flagsOf(target)])).code).toBe(0);
      // Or an old room's first load would read its whole log.
      expect(await query(target, 'SELECT count(*) FROM room_snapshots')).toBe('2');
      await expectKept(await ownServer(target));
      expect(await check(target)).toEqual(SOUND);
    }
  });

  /** Another node where there can be one, or else the same server after a restart. */
  async function successorOf(server: Server, database?: string): Promise<Server> {
    if (database) return ownServer({ database });
    await server.terminate();
    await server.restart();
    return server;
  }

  test("a room's chat outlasts its server's memory, without the lines of a player who is banned", async () => {
    const store = await newStore(kind, postgres);
    const server = await ownServer(store);
    const table = await Table.open(server.api);
    const troll = await server.api.guest('Troll');
    await table.a.act({ type: 'chat', text: '好棋 "\\<b>😀' });
    await (await troll.watch(table.room)).act({ type: 'chat', text: 'Boo' });
    await table.b.act({ type: 'chat', phrase: 'thanks' });
    const [first, boo, last] = table.b.received('chat');

    const { api } = await successorOf(server, store.database);
    const history = async () => {
      const socket = await api.watch(table.room);
      await socket.sync();
      await socket.close();
      return socket.received('chat_history')[0]?.lines;
    };
    await expect.poll(history).toEqual([first, boo, last]);
    expect((await runGomoku(['ban', troll.id, ...flagsOf(store)])).code).toBe(0);
    await expect.poll(history).toEqual([first, last]);
  });

  test('a finished game is analysed once, however many ask, and wherever', async () => {
    const store = await newStore(kind, postgres);
    const server = await ownServer(store);
    const path = `/api/games/${await (await Table.open(server.api)).winAs()}/analysis`;
    const searches = ({ api }: Server) => api.metric('gomoku_searches_total');
    const [first, ...others] = await times(12, () => server.api.get(path));
    for (const other of others) expect(other).toEqual(first);
    expect((await server.api.get(`${path}?after=1&limit=1`)).positions).toEqual([first.positions[1]]);
    expect(await searches(server)).toBe(first.total);

    const successor = await successorOf(server, store.database);
    expect(await successor.api.get(path)).toEqual(first);
    expect(await searches(successor)).toBe(0);
  });
});
