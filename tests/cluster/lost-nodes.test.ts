// Nodes that die, freeze or are restarted.
import { describe, expect, test } from 'vitest';
import { ownCluster, sharedPostgres } from '../support/fixtures';
import { points, position } from '../support/points';
import { Table } from '../support/table';
import { Crowd } from './support/crowd';
import { allPresent, guestAway, presence, seek, splitTable } from './support/tables';

const postgres = sharedPostgres();

describe.each(['kill', 'freeze'] as const)('after a %s of a node', (fault) => {
  test('its people expire from games, reviews, the lobby and quick match', async () => {
    const { nodes } = await ownCluster(postgres, 2, { flags: ['--match-bot-offer-ms', '1000'] });
    const [survivor, victim] = nodes;
    const claimed = await splitTable(nodes, { grace_ms: 1000 });
    await victim.api.watch(claimed.room);
    await presence(claimed.a, (now) => allPresent(now) && now.spectators === 1);
    const stoodIn = await splitTable(nodes, { stand_in: { level: 1, after_ms: 1000 } });
    await stoodIn.play('h8');
    const reviewed = await splitTable(nodes);
    await reviewed.winAs();
    await reviewed.b.act({ type: 'review', moves: ['h8'], marks: [] });
    await reviewed.a.next('review');
    await seek(victim, 'renju');
    await victim[fault]();

    await presence(claimed.a, (now) => guestAway(now) && now.spectators === 0);
    const listing = async () =>
      (await survivor.api.get('/api/rooms')).rooms.find(({ room }) => room === claimed.room);
    await expect.poll(listing).toMatchObject({ spectators: 0 });
    await expect.poll(() => claimed.a.attempt({ type: 'claim' }), { interval: 200 }).toBe('ok');
    await stoodIn.a.next('moved', ({ stand_in }) => stand_in);
    await reviewed.a.next('review', ({ leader }) => leader === null);
    const { lobby } = await seek(survivor, 'renju');
    await lobby.next('bot_offer');
    expect(lobby.received('matched')).toEqual([]);
  });
});

test("a dead node's clocks run out though nobody returns, and its bots play on for those who do", async () => {
  const { nodes } = await ownCluster(postgres, 2, { flags: ['--bot-time-ms', '300'] });
  const [survivor, victim] = nodes;
  const player = await victim.api.guest();
  const before = await player.playBot(10, position('h8 j9', 'i9 g8'));
  const deserted = await Table.open(victim.api, { clock: { per_move_ms: 2000 } });
  await deserted.play('h8 i9');
  await before.move('h10');
  await victim.kill();

  const after = await player.on(survivor).join(before.state.room);
  await after.turnOrEnd();
  expect(after.game.moves).toEqual(['h10', expect.any(String)]);
  await expect.poll(async () => (await deserted.guest.on(survivor).get('/api/me')).wins).toBe(1);
});

test('a node that wakes catches up, and neither its old clocks nor its old sockets change the game', async () => {
  const { nodes } = await ownCluster(postgres, 2);
  const [survivor, sleeper] = nodes;
  const table = await splitTable(nodes, { clock: { per_move_ms: 4000 } });
  await table.play('h8');
  const [old, watching] = [table.b, await sleeper.api.watch(table.room)];
  await presence(table.a, ({ spectators }) => spectators === 1);
  sleeper.freeze();
  const lateMove = old.tryMove('a1');

  table.b = await table.guest.on(survivor).join(table.room);
  const moves = ['h8'];
  // Each move outlasts a short game elsewhere, so that the turn which the sleeper knows of runs out.
  for (const at of points('i9 a3 a5 a7 a9')) {
    await table.play(at);
    moves.push(at);
    await (await Table.open(survivor.api, { clock: { per_move_ms: 1000 } })).a.result();
  }
  await table.play('o1');
  sleeper.wake();

  expect(await lateMove).toMatch(/^(stale|unavailable)$/);
  await table.play('o3');
  await watching.until(() => watching.game.moves.includes('o3'));
  expect(watching.game).toMatchObject({ status: 'playing', moves: [...moves, 'o1', 'o3'] });
  await presence(table.a, ({ spectators }) => spectators === 1);
});

test('a rolling restart drops no game', async () => {
  const cluster = await ownCluster(postgres, 3);
  const crowd = await Crowd.gather({ players: cluster, spectators: cluster, games: 12, thinkMs: 100 });
  try {
    for (const node of cluster.nodes) {
      await crowd.allPlayOn();
      expect(await node.terminate()).toBe(0);
      await crowd.allPlayOn();
      await node.restart();
    }
    await crowd.allPlayOn();
    expect(await crowd.audit(cluster.database)).toMatchObject({ faults: [] });
    expect(crowd.closeCodes).toContain(1001);
  } finally {
    crowd.leave();
  }
});
