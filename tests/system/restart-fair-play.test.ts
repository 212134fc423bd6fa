// What keeps play fair is stored, and so outlasts a kill.
import { describe, expect, test } from 'vitest';
import { ownServer, sharedServer } from '../support/fixtures';
import { NO_RESULTS, clocksOf, resultsOf, think } from '../support/observing';
import { matchedTable, pairGuests } from '../support/quick-match';
import { Table } from '../support/table';
import { SOOSYRV, playActions, withAnyTime } from '../support/whole-game';

const clock = { initial_ms: 600_000, increment_ms: 5000 };

describe('a kill loses nothing of', () => {
  const server = sharedServer();
  const { api } = server;
  async function restart(table: Table) {
    await server.restart();
    await table.connect();
  }

  test("a game's swaps, offered fifth moves, clock and times, nor does a takeback", async () => {
    const table = await Table.open(api, { rule: 'renju', opening: 'soosyrv8', clock });
    await playActions(table, SOOSYRV.slice(0, 3));
    await think(table, 400);
    await playActions(table, SOOSYRV.slice(3, 8));
    await restart(table);
    await playActions(table, SOOSYRV.slice(8));
    const granter = table.a.game.clocks[1];
    await table.play('a1 a3');
    await restart(table);
    await table.agree('takeback');
    expect((await clocksOf(table))[1]).toBe(granter);
    await restart(table);
    await table.play('b2');
    await table.b.resign();

    const game = await table.record();
    expect(game.clock).toEqual(clock);
    expect(game.actions).toEqual(withAnyTime([...SOOSYRV, { seat: 0, type: 'move', at: 'b2' }]));
    expect(game.actions[3].ms).toBeGreaterThanOrEqual(400);
    await server.restart();
    expect(await table.record()).toEqual(game);
  });

  test('time given, a pause, or the offers made in a turn', async () => {
    const table = await Table.open(api, { clock });
    await table.a.act({ type: 'give_time' });
    for (const what of ['pause', 'draw']) await table.a.offer(what);
    await table.agree('pause');
    const before = await clocksOf(table);
    await restart(table);
    expect(table.a.game).toMatchObject({ paused: true, clocks: [before[0], 615_000] });
    expect(await table.a.attempt({ type: 'offer', what: 'draw' })).toBe('not_allowed');
    await table.b.act({ type: 'resume' });
    await think(table, 100);
  });

  test('who has acted, an abort, or a closing', async () => {
    const table = await Table.open(api, { rated: true });
    await table.play('h8');
    await restart(table);
    expect(table.a.game).toMatchObject({ moves: ['h8'], counts_at: 2 });
    await table.a.act({ type: 'close' });
    await restart(table);
    expect(table.b.state).toMatchObject({ closed: true, game: { result: { reason: 'aborted' } } });
    expect(await resultsOf(api, table.guest)).toEqual(NO_RESULTS);
  });

  test("a player's list of games, or whose turn it is in a room that nobody has opened since", async () => {
    const table = await Table.open(api, { listed: false });
    await table.play('h8 i9 g7');
    await server.restart();
    expect(await table.guest.myRooms()).toMatchObject([{ room: table.room, your_turn: true }]);
    expect(await table.host.myRooms()).toMatchObject([{ room: table.room, your_turn: false }]);
  });

  test('a quick match having no host', async () => {
    const table = await matchedTable(api);
    await restart(table);
    expect(table.a.state).toMatchObject({ origin: 'quick_match', host: 'nobody' });
    await table.a.act({ type: 'abort' });
    await table.b.until(() => table.b.state.closed);
  });

  test('how often one player has beaten another', async () => {
    const table = await Table.open(api, { rated: true });
    for (let game = 0; game < 6; game++) {
      await table.winAs();
      await table.agree('rematch');
    }
    await restart(table);
    await table.winAs();
    expect((await table.record()).players.black.rating_change).toBe(0);
  });
});

describe('a quick match that a player never comes to is called off after a kill,', () => {
  async function killedWhileWaiting() {
    const server = await ownServer({ flags: ['--match-wait-ms', '3000'] });
    const match = await pairGuests(server.api);
    await server.restart();
    return { api: server.api, ...match };
  }

  test('and the one who came is told', async () => {
    const { room, first } = await killedWhileWaiting();
    const came = await first.join(room);
    expect(await came.next('ended')).toMatchObject({ result: { reason: 'abandoned' }, counted: false });
    await came.until(() => came.state.closed);
  });

  test('though nobody opens its room', async () => {
    const { api, room, first } = await killedWhileWaiting();
    await expect.poll(() => first.myRooms()).toEqual([]);
    expect((await api.get(`/api/rooms/${room}`)).closed).toBe(true);
  });
});
