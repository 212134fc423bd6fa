// docker/haproxy.cfg in the real HAProxy, over TLS.
import { once } from 'node:events';
import { get } from 'node:https';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Api } from '../support/api';
import { sharedCluster, sharedPostgres } from '../support/fixtures';
import { BLACK_WINS, Table } from '../support/table';
import { drill } from './support/drill';
import { Proxy } from './support/proxy';

describe('the proxy', () => {
  const flags = ['--trusted-proxies', '127.0.0.1', '--address-imports-per-minute', '1'];
  const { nodes } = sharedCluster(sharedPostgres(), 3, { rateLimits: true, flags });
  const proxy = new Proxy();
  beforeAll(async () => void (await proxy.start(nodes)));
  afterAll(proxy.stop);
  const eachNode = (metric: string) => Promise.all(nodes.map(({ api }) => api.metric(metric)));

  test('serves the client and a whole game', async () => {
    expect((await proxy.api.request('GET', '/')).text).toContain('<!doctype html>');
    const table = await Table.open(proxy.api);
    await table.play(BLACK_WINS);
    expect(table.b.ws.url).toMatch(/^wss:/);
    expect(await table.b.result()).toMatchObject({ winner: 'black', reason: 'five' });
  });

  test("keeps a room's players on one node, and spreads the rooms", async () => {
    const used = new Set<number>();
    for (let rooms = 0; rooms < 6 || (used.size < 3 && rooms < 60); rooms++) {
      const table = await Table.open(proxy.api);
      const before = await eachNode('gomoku_moves_total');
      await table.play('h8 i9');
      const stored = (await eachNode('gomoku_moves_total')).map((count, index) => count - before[index]);
      expect([...stored].sort()).toEqual([0, 0, 2]);
      used.add(stored.indexOf(2));
    }
    expect(used.size).toBe(3);
  });

  test("tells the nodes each client's address, whatever the client claims", async () => {
    const from = (localAddress: string) =>
      new Api({ port: proxy.port, ca: proxy.ca, localAddress, violations: [] });
    const statuses: number[] = [];
    for (let index = 1; index <= 6; index++) {
      const claim = { 'x-forwarded-for': `192.0.2.${index}` };
      statuses.push((await from('127.0.0.2').request('POST', '/api/records', 'h8i9', claim)).status);
    }
    // Each node counts for itself.
    expect(statuses.sort()).toEqual([200, 200, 200, 429, 429, 429]);
    expect((await from('127.0.0.3').request('POST', '/api/records', 'h8i9')).status).toBe(200);
  });

  test.each(['/metrics', '/metrics?x=1', '/%6detrics', '//metrics'])('hides %s', async (path) => {
    // The proxy's own refusal is not in the API's schemas, so this asks without the test client.
    const [reply] = await once(get({ host: '127.0.0.1', port: proxy.port, ca: proxy.ca, path }), 'response');
    expect(await text(reply)).not.toContain('gomoku_moves_total');
    expect(await nodes[0].api.get('/metrics')).toContain('gomoku_moves_total');
  });
});

test('a killed node, a frozen one and restarts of PostgreSQL leave every game with one whole history', async () => {
  const { faults, acknowledged, stored, pauses } = await drill({ games: 30, thinkMs: 200, calmMs: 0 });
  expect(faults).toEqual([]);
  expect(stored).toBeGreaterThanOrEqual(acknowledged);
  for (const fault of [pauses.kill, pauses.freeze]) expect(fault.some(({ cutOff }) => cutOff)).toBe(true);
});
