import { expect, test } from 'vitest';
import { killRepeatedly } from '../bench/soak/killing';
import { ownServer } from '../support/fixtures';
import { Table } from '../support/table';

const openTables = (api, count: number, settings: object) =>
  Promise.all(Array.from({ length: count }, () => Table.open(api, settings)));

test('kills at random moments under load lose nothing that was told, and double nothing', async () => {
  const plan = { kills: 8, tables: 8, longestLifeMs: 400, seed: 11 };
  const { unansweredAndStored, unansweredAndNotStored } = await killRepeatedly(await ownServer(), plan);
  expect(unansweredAndStored + unansweredAndNotStored).toBeGreaterThan(0);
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
        ratings: { freestyle: { rating: 1633, games: 1 } },
      });
      expect(await table.guest.get('/api/me')).toMatchObject({
        losses: 1,
        ratings: { freestyle: { rating: 1367, games: 1 } },
      });
      expect((await table.host.get('/api/me/export')).games).toMatchObject([{ id, rated: true }]);
    }
  }
  expect(seen).toContain('ended');
});
