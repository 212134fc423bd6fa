// A room whose people are on three nodes is one room.
import { describe, expect, test } from 'vitest';
import { sharedCluster, sharedPostgres } from '../support/fixtures';
import { allPoints, points } from '../support/points';
import { RandomPlayer } from '../support/random-player';
import { BLACK_WINS } from '../support/table';
import { allPresent, guestAway, presence, splitTable } from './support/tables';

const { nodes } = sharedCluster(sharedPostgres(), 3, { flags: ['--bot-time-ms', '100'] });
const third = nodes[2].api;
const stream = (socket) => socket.messages.filter(({ type }) => type === 'moved' || type === 'ended');
const texts = (socket) => socket.received('chat').map(({ text }) => text);

async function withSpectator(settings = {}) {
  const table = await splitTable(nodes, settings);
  const visitor = await third.guest('Bo');
  const watching = await visitor.watch(table.room);
  await presence(table.a, ({ watching }) => watching.some(({ id }) => id === visitor.id));
  return { table, visitor, watching };
}

describe.concurrent('play', () => {
  test('reaches everyone as the same messages, and every node has the finished game', async () => {
    const { table, watching } = await withSpectator();
    await table.play(BLACK_WINS);
    for (const socket of [table.a, table.b, watching]) await socket.result();
    expect(stream(table.a).map(({ at, type }) => at ?? type)).toEqual([...points(BLACK_WINS), 'ended']);
    expect([stream(table.b), stream(watching)]).toEqual([stream(table.a), stream(table.a)]);
    for (const { api } of nodes)
      expect((await api.get(`/api/games/${table.a.game.id}`)).moves).toEqual(points(BLACK_WINS));
  });

  test('is never older, for someone who joins or asks, than what was acknowledged elsewhere', async () => {
    const { table } = await withSpectator();
    for (const [index, at] of points(BLACK_WINS).entries()) {
      await table.actor.move(at);
      const [asked, joined] = await Promise.all([
        third.get(`/api/rooms/${table.room}`),
        third.watch(table.room),
      ]);
      expect([asked.game.moves[index], joined.game.moves[index]]).toEqual([at, at]);
      await table.sync();
    }
  });

  test('has offers, takebacks and rematches', async () => {
    const table = await splitTable(nodes);
    await table.play('h8 i9 g7');
    const late = table.b.stamp({ type: 'move', at: 'a1' });
    await table.agree('takeback');
    expect([table.a.game.moves, table.b.game.moves]).toEqual([points('h8 i9'), points('h8 i9')]);
    expect(await table.b.attempt(late)).toBe('stale');

    await table.b.offer('draw');
    await table.a.until(() => table.a.state.offer?.what === 'draw');
    await table.a.answer('draw', false);
    await table.b.until(() => table.b.state.offer === null);
    await table.agree('draw', table.b);
    await table.agree('rematch');
    expect(table.b.state).toMatchObject({ score: { draws: 1 }, game: { number: 2, turn: 1 } });
    expect(table.a.state).toEqual(table.b.state);
  });

  test('goes through an opening to the end', async () => {
    const { a, b } = await splitTable(nodes, { rule: 'renju', opening: 'soosyrv8', size: 9 });
    const results = await Promise.all([new RandomPlayer(1).finish(a), new RandomPlayer(2).finish(b)]);
    expect(results[0]).toEqual(results[1]);
    expect(a.game.moves).toEqual(b.game.moves);
  });

  test('charges a clock for the time that passed on another node', async () => {
    const started = performance.now();
    const table = await splitTable(nodes, { clock: { initial_ms: 600_000, increment_ms: 0 } });
    await table.play('h8');
    const whiteHas = async () => (await nodes[0].api.get(`/api/rooms/${table.room}`)).game.clocks[1];
    await expect.poll(whiteHas).toBeLessThan(599_000);
    await table.play('i9');
    expect(table.a.game.clocks).toEqual(table.b.game.clocks);
    expect(table.a.game.clocks[1]).toBeLessThan(599_500);
    expect(table.a.game.clocks[1]).toBeGreaterThan(600_000 - (performance.now() - started));
  });
});

describe.concurrent('chat', () => {
  test('reaches everyone once and in order, at any length allowed', async () => {
    const { table, watching } = await withSpectator();
    const burst = Array.from({ length: 20 }, (_, index) => '😀'.repeat(199) + 'abcdefghijklmnopqrst'[index]);
    const said = [`好棋 "\\'<b>$1 %s`, '"\\'.repeat(100), ...burst, 'bye'];
    await Promise.all(said.map((text) => table.a.act({ type: 'chat', text })));
    for (const socket of [table.a, table.b, watching]) {
      const last = await socket.next('chat', ({ text }) => text === 'bye');
      expect(last).toMatchObject({ player: table.host.id, name: '小明', seat: 0, phrase: null });
      expect(texts(socket)).toEqual(said);
    }
    await watching.act({ type: 'chat', phrase: 'thanks' });
    expect(await table.b.next('chat', ({ phrase }) => phrase)).toMatchObject({ name: 'Bo', seat: null });
  });

  test('from spectators is kept from the players of a rated game, until it ends', async () => {
    const { table, watching } = await withSpectator({ rated: true });
    const listeners = [await nodes[0].api.watch(table.room), await nodes[1].api.watch(table.room)];
    await watching.act({ type: 'chat', text: 'play h8' });
    for (const listener of listeners) await listener.next('chat');
    await table.winAs();
    await watching.result();
    await watching.act({ type: 'chat', text: 'well played' });
    for (const player of [table.a, table.b]) expect((await player.next('chat')).text).toBe('well played');
  });

  test('is closed on every node', async () => {
    const table = await splitTable(nodes);
    await table.a.act({ type: 'set_chat', open: false });
    await table.sync();
    expect(await table.b.attempt({ type: 'chat', text: 'hello?' })).toBe('chat_closed');
  });
});

describe.concurrent('presence', () => {
  test('counts and names the spectators of all nodes', async () => {
    const { table, visitor, watching } = await withSpectator();
    const others = await Promise.all(nodes.map(({ api }) => api.watch(table.room)));
    for (const socket of [table.a, table.b, watching]) {
      const { watching } = await presence(socket, (now) => now.spectators === 4 && allPresent(now));
      expect(watching).toEqual([{ id: visitor.id, name: 'Bo' }]);
    }
    await Promise.all([watching, ...others].map((socket) => socket.close()));
    expect((await presence(table.b, ({ spectators }) => spectators === 0)).watching).toEqual([]);
  });

  test('keeps a player who is on another node from a claim and from a stand-in', async () => {
    const table = await splitTable(nodes, { grace_ms: 1000, stand_in: { level: 1, after_ms: 1000 } });
    await table.play('h8');
    await table.guest.on(nodes[2]).join(table.room);
    await table.b.close();
    // Longer than any node's word about who is present lasts, unless it is renewed.
    const elsewhere = await splitTable(nodes, { clock: { per_move_ms: 6000 } });
    await elsewhere.a.result();
    expect(await table.a.attempt({ type: 'claim' })).toBe('not_allowed');
    expect(table.a.game.moves).toEqual(['h8']);
    expect(table.a.received('presence').at(-1)!.away_ms).toEqual([null, null]);
  });

  test('allows a claim only after the whole grace period', async () => {
    const { a, b } = await splitTable(nodes, { grace_ms: 2000 });
    await presence(a, allPresent);
    const left = performance.now();
    await b.close();
    await presence(a, guestAway);
    await expect.poll(() => a.attempt({ type: 'claim' }), { interval: 200 }).toBe('ok');
    expect(performance.now() - left).toBeGreaterThan(1990);
    expect(a.game.result).toMatchObject({ winner: 'black', reason: 'abandoned' });
  });

  test('brings in a stand-in, who gives way when the player returns on a third node', async () => {
    const table = await splitTable(nodes, { stand_in: { level: 1, after_ms: 1000 } });
    await table.play('h8');
    await table.b.close();
    await table.a.next('moved', ({ stand_in }) => stand_in);
    table.b = await table.guest.on(nodes[2]).join(table.room);
    await table.a.until(() => !table.a.state.seats[1].stand_in);
    await table.play('a1 a15');
    expect(table.a.game).toMatchObject({
      moves: ['h8', expect.any(String), 'a1', 'a15'],
      stand_in_moves: [1],
    });
  });
});

describe.concurrent('a seat', () => {
  test('is given to a spectator on another node', async () => {
    const { table, visitor, watching } = await withSpectator();
    await table.winAs();
    await table.a.act({ type: 'give_seat', seat: 1, player: visitor.id });
    await watching.until(() => watching.seat === 1);
    await table.b.until(() => table.b.seat === null);
    expect(await table.b.attempt({ type: 'resign' })).toBe('not_seated');
    await watching.resign();
    expect(await table.a.result()).toMatchObject({ reason: 'resign' });
  });

  test('moves by a transfer code to a phone on another node, once', async () => {
    const table = await splitTable(nodes);
    await table.a.act({ type: 'transfer' });
    const transfer = (await table.a.next('transfer')).code;
    const phones = [await nodes[1].api.guest(), await third.guest()];
    const joins = await Promise.allSettled(phones.map((phone) => phone.join(table.room, { transfer })));
    const seated = joins.flatMap((join) => (join.status === 'fulfilled' ? [join.value] : []));
    expect(seated.map(({ seat }) => seat)).toEqual([0]);
    await table.a.until(() => table.a.seat === null);
    expect(await table.a.tryMove('h8')).toBe('not_seated');
    await seated[0].move('h8');
    await table.b.next('moved');
  });

  test('is lost with the room by whoever the host removes, on every node', async () => {
    const { table, visitor, watching } = await withSpectator();
    await table.a.act({ type: 'remove', player: visitor.id });
    await table.a.act({ type: 'remove', player: table.guest.id });
    expect([await watching.closed(), await table.b.closed()]).toEqual([4003, 4003]);
    for (const node of nodes)
      await expect(visitor.on(node).watch(table.room)).rejects.toThrow(/refused: removed/);
  });
});

describe.concurrent('a shared review', () => {
  const show = { type: 'review', moves: ['h8', 'g7'], marks: [{ at: 'i9', kind: 'circle' }] };
  const isOver = ({ leader }) => leader === null;

  async function ledByGuest(settings = {}) {
    const table = await splitTable(nodes, settings);
    await table.winAs();
    await table.b.act(show);
    expect(await table.a.next('review')).toEqual({ ...show, leader: { id: table.guest.id, name: 'Ana' } });
    return table;
  }

  test('shows its newest board to whoever comes later, on a node that is new to the room', async () => {
    const { a, b, room } = await ledByGuest({ size: 22 });
    const board = allPoints(22).map(({ at }) => at);
    const full = {
      type: 'review',
      moves: board,
      marks: board.slice(0, 60).map((at) => ({ at, kind: 'triangle' })),
    };
    await b.act(full);
    expect(await a.next('review')).toMatchObject(full);
    expect(await (await third.watch(room)).next('review')).toMatchObject(full);
  });

  test('is taken over only by the host', async () => {
    const { a, b, host } = await ledByGuest();
    await a.act(show);
    await b.next('review', ({ leader }) => leader?.id === host.id);
    expect(await b.attempt(show)).toBe('not_allowed');
  });

  test.each([
    ['stops it', (table) => table.b.act({ type: 'review', stop: true })],
    ['leaves', (table) => table.b.close()],
    ['starts a game', (table) => table.agree('rematch')],
  ])('ends everywhere when its leader %s', async (_how, end) => {
    const table = await ledByGuest();
    await end(table);
    expect(await table.a.next('review', isOver)).toMatchObject({ marks: [] });
  });
});
