// PostgreSQL goes away, and comes back.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { ownCluster, sharedPostgres } from '../support/fixtures';
import { points } from '../support/points';
import { allPresent, presence, seek, splitTable } from './support/tables';

const postgres = sharedPostgres();
const TURN_MS = 8000;

const OUTAGES = {
  stopped: { begin: () => postgres.stop(), end: () => postgres.start() },
  frozen: { begin: () => postgres.freeze(), end: () => postgres.wake() },
};

test.each(['stopped', 'frozen'] as const)(
  'while PostgreSQL is %s moves are refused, and afterwards play resumes with nobody the worse',
  async (kind) => {
    const { begin, end } = OUTAGES[kind];
    const { nodes } = await ownCluster(postgres, 2);
    onTestFinished(async () => void (await end()));
    const health = () =>
      Promise.all(nodes.map(async ({ api }) => (await api.request('GET', '/healthz')).status));
    const stoodIn = await splitTable(nodes, { grace_ms: 3000, stand_in: { level: 1, after_ms: 3000 } });
    await stoodIn.play('h8');
    await presence(stoodIn.a, allPresent);
    const waiting = await seek(nodes[0], 'renju');
    const table = await splitTable(nodes);
    // Nobody touches this one during the outage, so its nodes must notice by themselves.
    const timed = await splitTable(nodes, { clock: { per_move_ms: TURN_MS } });
    await timed.play('h8');

    await begin();
    const longerThanTheTurn = sleep(TURN_MS + 500);
    expect(await table.a.tryMove('h8')).toBe('unavailable');
    await expect.poll(health).toEqual([503, 503]);
    for (const { api } of nodes) {
      expect(await api.refusal('POST', '/api/players', {})).toBe('503 unavailable');
      expect((await api.request('GET', '/api/server')).status).toBe(200);
    }
    await table.b.sync();
    await longerThanTheTurn;
    await end();

    await expect.poll(() => timed.b.tryMove('i9')).not.toBe('unavailable');
    await timed.sync();
    expect(timed.a.game).toMatchObject({ status: 'playing', moves: points('h8 i9') });
    await expect.poll(health).toEqual([200, 200]);
    expect(await stoodIn.a.attempt({ type: 'claim' })).toBe('not_allowed');

    // The refused move may have been stored after all.
    expect(
      await table.a.attempt({ type: 'move', seq: table.b.received('state').at(-1)!.seq, at: 'h8' }),
    ).toMatch(/^(ok|stale)$/);
    await table.play('i9');
    expect([table.a.game.moves, table.b.game.moves]).toEqual([points('h8 i9'), points('h8 i9')]);
    await table.a.act({ type: 'chat', text: 'Back again' });
    await table.b.next('chat');
    const newcomer = await seek(nodes[1], 'renju');
    expect(await newcomer.lobby.next('matched')).toEqual(await waiting.lobby.next('matched'));
    await presence(stoodIn.a, allPresent);
    expect(stoodIn.a.game.moves).toEqual(['h8']);
    for (const node of nodes) expect(node.log).not.toContain(new URL(postgres.url).password);
  },
);

test('a node stops when told to, even while PostgreSQL is frozen', async () => {
  const { nodes } = await ownCluster(postgres, 2);
  const table = await splitTable(nodes, { clock: { per_move_ms: 60_000 } });
  onTestFinished(() => postgres.wake());
  postgres.freeze();
  table.a.send(table.a.stamp({ type: 'move', at: 'h8' }));
  await table.a.sync();
  expect(await nodes[0].terminate()).not.toBeNull();
  expect(await table.a.closed()).toBe(1001);
});
