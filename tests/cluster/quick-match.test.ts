// Quick match between nodes, and its wait for the players when a node dies.
import { describe, expect, test } from 'vitest';
import { ownCluster, sharedCluster, sharedPostgres } from '../support/fixtures';
import { NO_RESULTS, codesOf, resultsOf } from '../support/observing';
import { pair, pairGuests, seekAs } from '../support/quick-match';
import { Table } from '../support/table';

const postgres = sharedPostgres();

describe('between two nodes', () => {
  const { nodes } = sharedCluster(postgres, 2);
  const guests = () => Promise.all(nodes.map(({ api }) => api.guest()));

  test('a quick match has no host, is rated once, and closes everywhere when a player leaves', async () => {
    const { room, first, second } = await pair(await guests());
    const table = await Table.join(room, first, second);
    for (const socket of [table.a, table.b]) {
      expect(socket.state).toMatchObject({ origin: 'quick_match', host: 'nobody' });
      expect(await socket.attempt({ type: 'set_chat', open: false })).toBe('not_host');
    }
    await table.winAs();
    expect(await resultsOf(second, first)).toMatchObject({ wins: 1, rated: { freestyle: { games: 1 } } });
    await table.b.act({ type: 'leave' });
    await table.a.until(() => table.a.state.closed);
  });

  test('an aborted quick match closes', async () => {
    const { room, first, second } = await pair(await guests());
    const { a, b } = await Table.join(room, first, second);
    await a.act({ type: 'abort' });
    for (const socket of [a, b]) await socket.until(() => socket.state.closed);
    expect(b.game.result.reason).toBe('aborted');
  });

  test('a seek ends the one that the player had on the other node', async () => {
    const [player] = await guests();
    const [older, newer] = [await seekAs(player, 'renju'), await seekAs(player.on(nodes[1]), 'renju')];
    expect((await older.next('seek_ended')).reason).toBe('replaced');
    await newer.act({ type: 'cancel' });
  });

  test('a cancel that races the pairing says ok only if there is no match', async () => {
    for (let round = 0; round < 12; round++) {
      const [keen, wavering] = await guests();
      const [other, lobby] = [await seekAs(keen, 'caro'), await seekAs(wavering, 'caro')];
      // The other node pairs them, which this one learns only later.
      if (round % 2) await other.next('matched');
      const outcome = await lobby.attempt({ type: 'cancel' });
      const matched = lobby.received('matched').map(({ room }) => room);
      await other.attempt({ type: 'cancel' });
      expect([outcome, matched.length]).toEqual(outcome === 'ok' ? ['ok', 0] : ['not_allowed', 1]);
      expect(codesOf(await wavering.myRooms())).toEqual(matched);
    }
  });
});

describe('the wait for a player who never comes', () => {
  const options = { flags: ['--match-wait-ms', '3000'] };

  test('is ended by another node when the one that made the match is killed', async () => {
    const [survivor, victim] = (await ownCluster(postgres, 2, options)).nodes;
    const [half, empty] = [await pairGuests(victim.api), await pairGuests(victim.api)];
    const came = await half.first.on(survivor).join(half.room);
    await victim.kill();

    expect(await came.next('ended')).toMatchObject({ result: { reason: 'abandoned' }, counted: false });
    await came.until(() => came.state.closed);
    expect(await resultsOf(survivor.api, half.second)).toEqual(NO_RESULTS);
    await expect.poll(() => empty.first.on(survivor).myRooms()).toEqual([]);
  });

  test('outlasts a kill of every node, and is ended once', async () => {
    const { nodes } = await ownCluster(postgres, 2, options);
    const { room, first } = await pair(await Promise.all(nodes.map(({ api }) => api.guest())));
    await Promise.all(nodes.map((node) => node.restart()));
    const came = await first.join(room);
    await came.until(() => came.state.closed);
    expect(await first.all(`/api/players/${first.id}/games`, 'games')).toMatchObject([{ counted: false }]);
  });
});
