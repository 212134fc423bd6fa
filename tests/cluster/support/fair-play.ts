// Puts into a store some of all that fair play keeps there, and checks a copy of that store by playing on it.
import { expect } from 'vitest';
import { timeless } from '../../fixtures/club';
import { NO_RESULTS, resultsOf } from '../../support/observing';
import { pairGuests } from '../../support/quick-match';
import type { Server } from '../../support/server';
import { Table } from '../../support/table';
import { SOOSYRV, playActions } from '../../support/whole-game';

/** Long enough for the server to be killed first. */
export const MATCH_WAIT = ['--match-wait-ms', '3000'];

/** Leaves the server killed, with a quick match still waiting. Gives the check for a server on a copy. */
export async function playFairly(source: Server): Promise<(copy: Server) => Promise<void>> {
  const { api } = source;
  const clocks = {
    clock: { initial_ms: 600_000, increment_ms: 2000 },
    second_clock: { per_move_ms: 90_000 },
  };
  const whole = await Table.open(api, { rule: 'renju', opening: 'soosyrv8', ...clocks });
  await playActions(whole, SOOSYRV);
  await whole.a.resign();
  const closed = await Table.open(api, { listed: false, short_code: true, claims: false });
  await closed.a.act({ type: 'close' });
  const paused = await Table.open(api, clocks);
  await paused.play('h8');
  await paused.agree('pause');

  const lopsided = await Table.open(api, { rated: true });
  for (let game = 0; game < 6; game++) {
    await lopsided.winAs();
    await lopsided.agree('rematch');
  }
  const deserted = await Table.open(api, { rated: true }, { host: await api.guest(), guest: lopsided.guest });
  await deserted.winAs();
  await deserted.agree('rematch');
  await deserted.play('h8 i9');
  const { rating } = (await deserted.host.get('/api/me')).ratings.freestyle;
  await deserted.host.delete('/api/me');

  const shown = async ({ api }: Server) => ({
    games: await Promise.all([whole, closed].map(({ a }) => api.get(`/api/games/${a.game.id}`))),
    lists: await Promise.all(
      [closed.host, paused.host, paused.guest].map((player) => player.on(api.endpoint).myRooms()),
    ),
    rooms: timeless(await Promise.all([closed, paused].map(({ room }) => api.get(`/api/rooms/${room}`)))),
    leaders: timeless(await api.get('/api/leaderboard')),
  });
  const before = await shown(source);
  const match = await pairGuests(api);
  await source.kill();

  return async (copy) => {
    expect(await shown(copy)).toEqual(before);
    expect(await resultsOf(copy.api, closed.guest)).toEqual(NO_RESULTS);

    const again = await Table.join(lopsided.room, lopsided.host.on(copy), lopsided.guest.on(copy));
    await again.winAs();
    expect((await again.record()).players.black.rating_change).toBe(0);

    const stayed = await deserted.guest.on(copy).join(deserted.room);
    await stayed.resign();
    expect((await copy.api.get(`/api/games/${stayed.game.id}`)).players.white).toMatchObject({
      id: null,
      rating,
    });

    await expect.poll(() => match.first.on(copy).myRooms()).toEqual([]);
    expect(await copy.api.get(`/api/rooms/${match.room}`)).toMatchObject({
      origin: 'quick_match',
      closed: true,
    });
  };
}
