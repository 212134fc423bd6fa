// A game starts only when both of its players are there.
import { describe, expect, test } from 'vitest';
import { NO_RESULTS, absence, resultsOf } from '../support/observing';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const RUSHED = { rated: true, grace_ms: 1000, clock: { initial_ms: 1000, increment_ms: 0 } };

describe.concurrent('a game', () => {
  test('waits, with its clock still, for a host who has gone to send the link', async () => {
    const host = await api.guest();
    const room = await host.createRoom({ ...RUSHED, color: 'black' });
    await (await host.join(room)).close();
    await absence(api, room, 0);
    const friend = await (await api.guest()).join(room);
    await absence(api, room, 0, 1500);

    expect([friend.seat, await friend.tryClaim()]).toEqual([1, 'not_playing']);
    expect(friend.received('presence').at(-1)!.claim_in_ms).toBeNull();
    expect((await api.get(`/api/rooms/${room}`)).game).toMatchObject({
      status: 'waiting',
      clocks: [1000, 1000],
    });
    await host.join(room);
    await friend.next('state', ({ game }) => game.status === 'playing');
  });

  test('never starts against a host who has deleted their player', async () => {
    const [host, visitor] = [await api.guest(), await api.guest()];
    const room = await host.createRoom(RUSHED);
    const socket = await host.join(room);
    await host.delete('/api/me');
    await socket.closed();
    await absence(api, room, 0);
    const seated = await visitor.join(room);
    await absence(api, room, 0, 1500);
    expect([seated.game.status, await seated.tryClaim()]).toEqual([
      'waiting',
      expect.stringMatching(/^not_(playing|seated)$/),
    ]);
    expect(await resultsOf(api, visitor)).toEqual(NO_RESULTS);
  });

  test('is not started by a loser who leaves, sits and claims once the winner has gone', async () => {
    const table = await Table.open(api, { rated: true, grace_ms: 1000 });
    await table.winAs();
    const before = await Promise.all([resultsOf(api, table.host), resultsOf(api, table.guest)]);
    await table.a.close();
    await absence(api, table.room, 0, 1100);
    for (let round = 0; round < 5; round++) {
      await table.b.act({ type: 'leave' });
      await table.b.act({ type: 'sit' });
      expect(await table.b.tryClaim()).toBe('not_playing');
    }
    expect(await Promise.all([resultsOf(api, table.host), resultsOf(api, table.guest)])).toEqual(before);
  });

  test('against a bot that the host seats waits for the other player', async () => {
    const table = await Table.open(api, { listed: false });
    await table.winAs();
    await table.b.close();
    await absence(api, table.room, 1);
    await table.a.act({ type: 'leave' });
    await table.a.act({ type: 'add_bot', level: 1 });
    expect(table.a.state).toMatchObject({ seats: [{ bot: 1 }, {}], game: { status: 'waiting' } });
    await table.guest.join(table.room);
    await table.a.until(() => table.a.game.status === 'playing');
  });
});

describe.concurrent('a passer-by who sits down and goes away', () => {
  async function passBy(settings: object) {
    const [host, passerBy] = [await api.guest(), await api.guest()];
    const room = await host.createRoom({ grace_ms: 1000, ...settings });
    const audience = await api.watch(room);
    await (await passerBy.join(room)).close();
    await audience.next('state', ({ seats }) => seats[1]);
    return { host, passerBy, room, audience };
  }

  test('loses the seat in a listed room after the grace, and the host does not', async () => {
    const { host, audience } = await passBy({});
    await audience.until(() => audience.state.seats[1] === null);
    expect(audience.state).toMatchObject({ seats: [{ id: host.id }, null], game: { status: 'waiting' } });
  });

  test('keeps it in a private room', async () => {
    const { passerBy, room, audience } = await passBy({ listed: false });
    await absence(api, room, 1, 1500);
    await audience.sync();
    expect(audience.state.seats[1].id).toBe(passerBy.id);
  });
});
