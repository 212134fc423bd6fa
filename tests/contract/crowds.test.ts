// A room with more than 64 sockets on a node gathers its spectators' chat and its reviews.
import { expect, test } from 'vitest';
import { allPoints } from '../support/points';
import type { RoomSocket } from '../support/room-socket';
import { Table } from '../support/table';
import { times } from '../support/times';
import { sharedSubject } from './subject';

const subject = sharedSubject();
const { api } = subject;
const CROWD = 66 * ('nodes' in subject ? subject.nodes.length : 1);
const BATCH_MS = 250;
const texts = (socket: RoomSocket) => socket.received('chat').map(({ text }) => text);

async function crowded(settings: object = {}) {
  const table = await Table.open(api, settings);
  const fans = await times(CROWD, () => api.guest());
  return { table, crowd: await Promise.all(fans.map((fan) => fan.watch(table.room))) };
}

test('everybody hears each line once, a sender before their `ok`, while the game goes on', async () => {
  const { table, crowd } = await crowded();
  const talking = crowd.slice(0, 20).map(async (socket, index) => {
    await socket.act({ type: 'chat', text: `${index}` });
    const reply = socket.messages.findLastIndex(({ type }) => type === 'ok');
    expect(socket.messages.slice(0, reply)).toContainEqual(expect.objectContaining({ text: `${index}` }));
  });
  await Promise.all([
    ...talking,
    table.play('h8 i9 g7'),
    table.a.act({ type: 'chat', text: 'Quiet, please' }),
  ]);
  const said = [...talking.map((_, index) => `${index}`), 'Quiet, please'].sort();
  for (const socket of [table.a, table.b, ...crowd]) {
    await socket.until(() => texts(socket).length >= said.length && socket.game.moves.length === 3);
    expect(texts(socket).sort()).toEqual(said);
  }
});

test("a rated game's players hear nothing of the crowd, and a newcomer hears no line twice", async () => {
  const { table, crowd } = await crowded({ rated: true });
  const [talker] = crowd;
  const waiting = talker.act({ type: 'chat', text: 'Play h8' });
  await talker.sync();
  const newcomer = await api.watch(table.room);
  await waiting;
  await talker.act({ type: 'chat', text: 'Or i9' });
  await newcomer.next('chat', ({ text }) => text === 'Or i9');
  const history = newcomer.received('chat_history').flatMap(({ lines }) => lines.map(({ text }) => text));
  expect([...history, ...texts(newcomer)]).toEqual(['Play h8', 'Or i9']);
  await table.sync();
  expect([texts(table.a), texts(table.b)]).toEqual([[], []]);
});

test('the leader of a review sees each board, and the crowd a few, ending with the last', async () => {
  const { table, crowd } = await crowded();
  await table.winAs();
  const boards = allPoints(15).slice(0, 60);
  const began = performance.now();
  for (const { at } of boards) await table.a.act({ type: 'review', moves: [at], marks: [] });
  expect(table.a.received('review').map(({ moves }) => moves[0])).toEqual(boards.map(({ at }) => at));

  for (const socket of crowd) await socket.next('review', ({ moves }) => moves[0] === boards.at(-1)!.at);
  const most = 2 + (performance.now() - began) / BATCH_MS;
  for (const socket of crowd) expect(socket.received('review').length).toBeLessThanOrEqual(most);
  await table.a.act({ type: 'review', moves: ['h8'], marks: [] });
  await table.a.act({ type: 'review', stop: true });
  for (const socket of crowd) await socket.until(() => socket.received('review').at(-1)!.leader === null);
});
