// A node that loses its connection as it commits cannot tell whether the commit was done.
import { describe, expect, onTestFinished, test } from 'vitest';
import { ownServer, sharedCluster, sharedPostgres } from '../support/fixtures';
import { points } from '../support/points';
import type { RoomSocket } from '../support/room-socket';
import type { Message } from '../support/socket';
import { type Fate, Relay } from './support/relay';
import { allPresent, presence, splitTable } from './support/tables';

const steady = sharedCluster(sharedPostgres(), 1);

/** The host's node reaches the database through a relay, and the guest's directly. */
async function relayedTable(settings: object) {
  const relay = await Relay.before(steady.database);
  onTestFinished(() => relay.close());
  const table = await splitTable([await ownServer({ database: relay.url }), steady.nodes[0]], settings);
  // Otherwise the cut might fall on the commit of the host's arrival.
  await presence(table.b, allPresent);

  /** Sends an action into a cut, then again until the answer is sure, and gives that answer. */
  async function sendAcrossCut(socket: RoomSocket, action: Message, fate: Fate): Promise<string> {
    const cut = relay.cutCommit(table.room, fate);
    let outcome = await socket.attempt(action);
    const sure = async () =>
      outcome !== 'unavailable' || (outcome = await socket.attempt(action)) !== 'unavailable';
    await expect.poll(sure).toBe(true);
    await cut;
    return outcome;
  }
  return { table, relay, sendAcrossCut };
}

describe.each(['lost', 'unanswered', 'late'] as const)('a commit that is %s', (fate) => {
  test('plays a move once, and ends and rates a game once', async () => {
    const { table, sendAcrossCut } = await relayedTable({ rated: true });
    const { a, b, host, guest } = table;
    await table.play('d8 d9');
    expect(await sendAcrossCut(a, a.stamp({ type: 'move', at: 'e8' }), fate)).toMatch(/^(ok|stale)$/);
    await b.turnOrEnd();
    await table.play('e9 f8 f9 g8 g9');
    expect(await sendAcrossCut(a, a.stamp({ type: 'move', at: 'h8' }), fate)).toMatch(/^(ok|not_playing)$/);

    const moves = points('d8 d9 e8 e9 f8 f9 g8 g9 h8');
    for (const socket of [a, b]) {
      expect(await socket.result()).toMatchObject({ winner: 'black', reason: 'five' });
      expect(socket.game.moves).toEqual(moves);
    }
    const [winner, loser] = [await host.on(steady).get('/api/me/export'), await guest.get('/api/me')];
    expect(winner.games).toMatchObject([{ moves }]);
    expect(winner.player).toMatchObject({ wins: 1, ratings: { freestyle: { rating: 1633, games: 1 } } });
    expect(loser).toMatchObject({ losses: 1, ratings: { freestyle: { rating: 1367, games: 1 } } });
  });

  test('reaches both players or neither, though it is not sent again', async () => {
    const { table, relay } = await relayedTable({});
    const cut = relay.cutCommit(table.room, fate);
    const outcome = await table.a.tryMove('h8');
    await cut;
    const { moves } = (await table.guest.get(`/api/rooms/${table.room}`)).game;
    expect(outcome).toMatch(moves.length > 0 ? /^(ok|unavailable)$/ : /^unavailable$/);
    if (fate === 'unanswered') expect(moves).toEqual(['h8']);
    for (const socket of [table.a, table.b]) await socket.until(() => `${socket.game.moves}` === `${moves}`);
  });
});
