// A bot that gets too little time for its level says so.
import { expect, test } from 'vitest';
import { ownServer } from '../support/fixtures';
import { times } from '../support/times';

test('those who play the top level on an overloaded server are told, and it is not kept as chat', async () => {
  const flags = ['--search-threads', '1', '--bot-time-ms', '1000', '--bot-delay-ms', '0'];
  const { api } = await ownServer({ flags });
  const sockets = await times(12, async () => (await api.guest()).playBot(10));
  await Promise.all(sockets.map((socket) => socket.move('a1')));
  const told = await Promise.any(
    sockets.map(async (socket) => ({ socket, message: await socket.next('bot_hurried') })),
  );
  expect(told.message).toEqual({ type: 'bot_hurried', seat: 1 });
  expect(told.socket.game.moves).toHaveLength(2);

  const newcomer = await api.watch(told.socket.state.room);
  await newcomer.sync();
  expect(newcomer.received('chat_history')).toEqual([]);
});

test('a bot that ends its search by itself is never called hurried', async () => {
  const { api } = await ownServer({ flags: ['--search-threads', '1', '--bot-time-ms', '30000'] });
  const sockets = await times(12, async () => (await api.guest()).playBot(8));
  for (const at of ['a1', 'o15']) {
    await Promise.all(sockets.map((socket) => socket.move(at).then(() => socket.turnOrEnd())));
  }
  expect(sockets.flatMap((socket) => socket.received('bot_hurried'))).toEqual([]);
  expect(await api.metric('gomoku_searches_total')).toBe(24);
});

test('a bot that is short of time replies beside another’s long search, and does not end it', async () => {
  const { api } = await ownServer({ flags: ['--search-threads', '1', '--bot-time-ms', '30000'] });
  const patient = await (await api.guest()).playBot(10);
  await patient.move('g7');
  const hasty = await (
    await api.guest()
  ).playBot(1, {
    clock: { initial_ms: 600_000, increment_ms: 0 },
    second_clock: { per_move_ms: 10_000 },
  });
  await hasty.move('h8');
  await hasty.turnOrEnd();
  await patient.sync();
  expect([patient.game.moves.length, hasty.game.moves.length]).toEqual([1, 2]);
});
