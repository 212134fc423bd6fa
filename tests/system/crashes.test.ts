import { expect, test } from 'vitest';
import { ownServer } from '../support/fixtures';
import { RandomPlayer } from '../support/random-player';
import { Table } from '../support/table';

const openTables = (api, count: number, settings: object) =>
  Promise.all(Array.from({ length: count }, () => Table.open(api, settings)));

test('kills in mid-play lose no move that anyone heard, and invent none', async () => {
  const server = await ownServer();
  const tables = await openTables(server.api, 8, { size: 22 });
  const chance = new RandomPlayer(11);
  for (let round = 0; round < 6; round++) {
    const playing = tables
      .flatMap(({ a, b }) => [a, b])
      .map((socket) => new RandomPlayer(chance.below(1e9)).finish(socket));
    const stopped = Promise.allSettled(playing);
    const { a } = tables[round];
    const enough = a.game.moves.length + 1 + chance.below(8);
    await a.until(() => a.game.moves.length >= enough);
    await server.restart();
    await stopped;

    for (const table of tables) {
      const heard = [table.a.game.moves, table.b.game.moves].sort((x, y) => y.length - x.length)[0];
      await table.connect();
      expect(table.a.game.moves.slice(0, heard.length)).toEqual(heard);
      // At most one move can have been stored and not yet told.
      expect(table.a.game.moves.length).toBeLessThanOrEqual(heard.length + 1);
    }
  }
});

test('kills around the end of rated games neither lose nor double a rating', async () => {
  const server = await ownServer();
  const seen = new Set<string>();
  for (let round = 0; round < 8; round++) {
    const tables = await openTables(server.api, 8, { rated: true });
    await Promise.all(tables.map((table) => table.play('d8 d9 e8 e9 f8 f9 g8 g9')));
    const wins = tables.map(({ a }) => a.stamp({ type: 'move', at: 'h8' }));
    // Some games end before the kill, and the rest race it.
    await Promise.all(tables.slice(0, round).map(({ a }, index) => a.act(wins[index])));
    for (const [index, { a }] of tables.entries()) if (index >= round) a.send(wins[index]);
    if (round % 2) await tables[round].a.next('moved', ({ at }) => at === 'h8');
    await server.restart();

    for (const [index, table] of tables.entries()) {
      const told = table.a.game.moves.includes('h8');
      await table.connect();
      const { status, id } = table.a.game;
      seen.add(status);
      if (told) expect(status).toBe('ended');
      expect((await table.host.get('/api/me')).ratings.freestyle?.games).toBe(
        status === 'ended' ? 1 : undefined,
      );

      // The client cannot know what became of its move, and sends it again.
      expect(await table.a.attempt(wins[index])).toBe(status === 'ended' ? 'not_playing' : 'ok');
      expect(await table.host.get('/api/me')).toMatchObject({
        wins: 1,
        ratings: { freestyle: { rating: 1662, games: 1 } },
      });
      expect(await table.guest.get('/api/me')).toMatchObject({
        losses: 1,
        ratings: { freestyle: { rating: 1338, games: 1 } },
      });
      expect((await table.host.get('/api/me/export')).games).toMatchObject([{ id, rated: true }]);
    }
  }
  expect(seen).toContain('ended');
});
