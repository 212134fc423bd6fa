// A node that alone loses PostgreSQL hands its players to the others. When all lose it, they keep theirs.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { ownServer, sharedPostgres } from '../support/fixtures';
import { clocksOf } from '../support/observing';
import { points } from '../support/points';
import type { Server } from '../support/server';
import { Table } from '../support/table';
import { Proxy } from './support/proxy';
import { Relay } from './support/relay';
import { allPresent, presence, splitTable } from './support/tables';

const postgres = sharedPostgres();
const CLOCK = { initial_ms: 600_000, increment_ms: 0 };
const statusOf = async ({ api }: Server, path: string) => (await api.request('GET', path)).status;

async function ownRelay(database: string): Promise<Relay> {
  const relay = await Relay.before(database);
  onTestFinished(() => relay.close());
  return relay;
}

/** Nodes that know each other, with these database URLs. */
async function nodesOn(...urls: string[]): Promise<Server[]> {
  const nodes = await Promise.all(urls.map((database) => ownServer({ database })));
  await presence((await splitTable(nodes)).a, allPresent);
  return nodes;
}

/** A table whose host comes through the proxy to `home`, and whose guest goes straight to `other`. */
async function tableAt(home: Server, other: Server, proxy: Proxy): Promise<Table> {
  const players = { host: await proxy.api.guest(), guest: await other.api.guest() };
  const moves = () => home.api.metric('gomoku_moves_total');
  for (let tries = 0; tries < 60; tries++) {
    const table = await Table.open(proxy.api, { rated: true, clock: CLOCK }, players);
    const before = await moves();
    await table.play('h8 i9');
    if ((await moves()) > before) return table;
  }
  throw new Error('the proxy sent no room to this node');
}

test.each(['cut', 'silent'] as const)(
  'a node whose way to PostgreSQL is %s steps aside, the proxy moves its player before they lose time, and it comes back',
  async (how) => {
    const database = await postgres.newDatabase();
    const relay = await ownRelay(database);
    const nodes = await nodesOn(relay.url, database, database);
    const [lost, other] = nodes;
    const proxy = new Proxy();
    onTestFinished(proxy.stop);
    await proxy.start(nodes);
    const table = await tableAt(lost, other, proxy);
    const direct = [await lost.api.watch(table.room), await lost.api.lobby()];
    const opponent = table.b;
    await presence(opponent, allPresent);
    const began = performance.now();
    const [before] = await clocksOf(table);

    relay.break(how);
    const broken = performance.now();
    for (const socket of direct) expect(await socket.closed()).toBe(1013);
    const lostMs = performance.now() - broken;
    await table.a.closed();
    for (const path of ['/api/server', '/healthz', '/']) expect(await statusOf(lost, path), path).toBe(503);
    expect(await statusOf(lost, '/metrics')).toBe(200);
    await expect(lost.api.watch(table.room)).rejects.toThrow(/503/);

    const rejoin = async () => (table.a = await table.host.join(table.room));
    await expect.poll(() => rejoin().then(Boolean, () => false)).toBe(true);
    await table.a.move('g7');
    // The wait is not charged. Nodes beat once a second, so they know its length only to within that.
    expect(before - table.a.game.clocks[0]).toBeLessThan(performance.now() - began - lostMs + 1500);
    await opponent.turnOrEnd();
    await opponent.move('f6');

    relay.mend();
    await expect.poll(() => statusOf(lost, '/healthz')).toBe(200);
    await proxy.allNodesUp();
    const back = await table.host.on(lost).join(table.room);
    await back.until(() => back.game.moves.length === 4);
    await back.move('e5');
    await opponent.turnOrEnd();
    expect(opponent.game).toMatchObject({ status: 'playing', moves: points('h8 i9 g7 f6 e5') });
  },
);

test('when every node has lost PostgreSQL, none steps aside, and sockets stay open', async () => {
  const relay = await ownRelay(await postgres.newDatabase());
  const nodes = await nodesOn(relay.url, relay.url, relay.url);
  const proxy = new Proxy();
  onTestFinished(proxy.stop);
  await proxy.start(nodes);
  const table = await tableAt(nodes[0], nodes[1], proxy);
  expect(await nodes[0].api.get('/api/cluster/ping')).toEqual({});

  relay.break('cut');
  for (const node of nodes) await expect.poll(() => statusOf(node, '/healthz')).toBe(503);
  // Longer than a node waits before it asks the others.
  await sleep(2500);
  expect(await table.a.tryMove('g7')).toBe('unavailable');
  for (const node of nodes)
    expect([await statusOf(node, '/api/server'), await statusOf(node, '/api/cluster/ping')]).toEqual([
      200, 503,
    ]);

  relay.mend();
  await expect.poll(() => table.a.tryMove('g7')).toMatch(/^(ok|stale)$/);
  await table.b.turnOrEnd();
  expect(table.b.game.moves).toEqual(points('h8 i9 g7'));
  expect(proxy.log).not.toContain('is DOWN');
});

test('a node asks another at its `node_address`, and steps aside if it cannot reach it', async () => {
  const asked: string[] = [];
  const standIn = createServer(({ url }, response) => {
    asked.push(url!.split('?')[0]);
    response.writeHead(503).end();
  });
  onTestFinished(() => void standIn.close());
  await once(standIn.listen(0, '127.0.0.1'), 'listening');
  const flags = ['--node-address', `127.0.0.1:${(standIn.address() as AddressInfo).port}`];
  const database = await postgres.newDatabase();
  const relay = await ownRelay(database);
  const nodes = [await ownServer({ database: relay.url }), await ownServer({ database, flags })];
  const table = await splitTable(nodes);
  await presence(table.a, allPresent);

  relay.break('cut');
  await expect.poll(() => asked.length).toBeGreaterThan(3);
  expect(new Set(asked)).toEqual(new Set(['/api/cluster/ping']));
  await table.a.sync();
  standIn.close();
  expect(await table.a.closed()).toBe(1013);
});

test('a server on SQLite has no ping', async () => {
  expect(await (await ownServer()).api.refusal('GET', '/api/cluster/ping')).toBe('404 not_found');
});
