// WebSocket frames, however they are cut into writes. Sockets share the server's readers, so none may leave
// anything behind in one.
import { describe, expect, test } from 'vitest';
import { ownServer, sharedServer } from '../support/fixtures';
import {
  CLOSE,
  FIRST,
  LAST,
  MORE,
  PING,
  PONG,
  TEXT,
  RawSocket,
  closeFrame,
  frame,
} from '../support/raw-socket';
import { Table } from '../support/table';
import { times } from '../support/times';

const server = sharedServer();
const open = () => RawSocket.open(server);
const MOST_BYTES = 8192;

/** A message that is answered by `ok` and its id. */
const ask = (id: number, bytes = 0) => Buffer.from(`{"type":"ping","id":${id},"a":"好"}`.padEnd(bytes - 2));
const asking = (id: number, bytes = 0) => frame(TEXT, ask(id, bytes));

/** A whole exchange on another socket, after which the server has all but surely read what was sent before. */
async function letServerRead(witness: RawSocket): Promise<void> {
  witness.write(asking(0));
  expect(await witness.next()).toBe('ok 0');
}

describe('messages are answered in order', () => {
  test('when many come in one write, of every small size and the largest', async () => {
    const socket = await open();
    const sizes = [...Array(300).keys(), MOST_BYTES, 0, MOST_BYTES, 0];
    socket.write(...sizes.map((bytes, id) => asking(id, bytes)));
    expect(await socket.take(sizes.length)).toEqual(sizes.map((_, id) => `ok ${id}`));
  });

  test('when each comes alone, of every small size', async () => {
    const socket = await open();
    for (let bytes = 30; bytes < 300; bytes++) {
      socket.write(asking(bytes, bytes));
      expect(await socket.next()).toBe(`ok ${bytes}`);
    }
  });

  /** Whole messages, control frames, and a message whose fragments part a character. */
  const [head, tail] = [ask(2).subarray(0, -4), ask(2).subarray(-4)];
  const STREAM = Buffer.concat([
    ...[asking(1), frame(PONG), frame(FIRST, head), frame(PING, 'between'), frame(MORE), frame(PONG)],
    ...[frame(LAST, tail), frame(PING), asking(3, 130), frame(PONG, 'unasked')],
  ]);
  const ANSWERS = ['ok 1', 'pong frame between', 'ok 2', 'pong frame ', 'ok 3'];

  test('wherever a write ends, with fragments and pings among them', async () => {
    const [socket, witness] = [await open(), await open()];
    for (let cut = 0; cut < STREAM.length; cut++) {
      socket.write(STREAM.subarray(0, cut));
      await letServerRead(witness);
      socket.write(STREAM.subarray(cut));
      expect(await socket.take(ANSWERS.length), `cut at ${cut}`).toEqual(ANSWERS);
    }
  });

  test('when they come a byte at a time', async () => {
    const [socket, witness] = [await open(), await open()];
    for (const byte of STREAM) {
      socket.write(Buffer.from([byte]));
      await letServerRead(witness);
    }
    expect(await socket.take(ANSWERS.length)).toEqual(ANSWERS);
  });

  test('each on its own socket, while many are half sent and some of those are dropped', async () => {
    const [sockets, witness] = [await times(90, open), await open()];
    const halves = sockets.map((_, id) => {
      const fragments = [frame(FIRST, ask(id).subarray(0, 9)), frame(LAST, ask(id).subarray(9))];
      const bytes = id % 2 ? asking(id, 3 * id) : Buffer.concat(fragments);
      const cut = 1 + (id % (bytes.length - 1));
      return [bytes.subarray(0, cut), bytes.subarray(cut)];
    });
    for (const [id, socket] of sockets.entries()) socket.write(halves[id][0]);
    await letServerRead(witness);
    for (const [id, socket] of [...sockets.entries()].reverse()) {
      if (id % 3 === 0) {
        socket.connection.destroy();
        await letServerRead(witness);
        continue;
      }
      socket.write(halves[id][1], asking(1000 + id));
      expect(await socket.take(2)).toEqual([`ok ${id}`, `ok ${1000 + id}`]);
    }
  });
});

test('a ping is echoed whole, and an empty message is only a bad one', async () => {
  const socket = await open();
  const payload = 'x'.repeat(125);
  socket.write(frame(PING, payload));
  expect(await socket.next()).toBe(`pong frame ${payload}`);
  socket.write(frame(TEXT));
  expect(await socket.next()).toBe('error bad_message');
  await letServerRead(socket);
});

test.each([
  ['a pong', [frame(PONG)]],
  ['half a message', [frame(FIRST, '{"type":')]],
])('a socket whose last word was %s is still sent what happens', async (_what, frames) => {
  const table = await Table.open(server.api);
  const socket = await RawSocket.open(server, `/ws/rooms/${table.room}`);
  socket.write(frame(TEXT, '{"type":"join","as":"spectator"}'), ...frames);
  expect(await socket.take(2)).toEqual(['joined', 'state']);
  await table.play('h8');
  await expect.poll(() => socket.next()).toBe('moved');
});

describe('the server closes, sends no more, and serves the next socket, with', () => {
  const half = ask(2, MOST_BYTES / 2 + 1);
  const endless = Buffer.from('81ff400000000000000000000000', 'hex');

  test.each([
    [1000, 'a close', [closeFrame(1000, 'Bye')]],
    [4321, "a close with the client's own code", [closeFrame(4321)]],
    [1000, 'a close inside a message', [frame(FIRST, '{'), closeFrame(1000)]],
    [1002, 'a close with a code that may not be sent', [closeFrame(1005)]],
    [1002, 'a close with half a code', [frame(CLOSE, 'x')]],
    [1002, 'a frame of no known kind', [frame(0x83, '{}')]],
    [1002, 'a reserved bit', [frame(TEXT | 0x40, '{}')]],
    [1002, 'the rest of no message', [frame(LAST, '{}')]],
    [1002, 'a message inside another', [frame(FIRST, '{'), asking(2)]],
    [1002, 'a ping in fragments', [frame(PING & 0x7f)]],
    [1002, 'a ping that is too long', [frame(PING, 'x'.repeat(126))]],
    [1003, 'binary fragments', [frame(0x02, '{'), frame(LAST, '}')]],
    [1007, 'bad UTF-8 in a later fragment', [frame(FIRST, '"'), frame(LAST, Buffer.from([0xc0, 0x80]))]],
    [1007, 'a message that ends inside a character', [frame(TEXT, Buffer.from('好').subarray(0, 2))]],
    [1009, 'a byte too many', [asking(2, MOST_BYTES + 1)]],
    [1009, 'fragments that add up to too much', [frame(FIRST, half), frame(LAST, half)]],
    [1009, 'a huge length, before any of its bytes', [endless]],
  ])('%i after %s', async (code, _what, frames) => {
    const socket = await open();
    socket.write(asking(1), ...frames, asking(3));
    expect(await socket.take(2)).toEqual(['ok 1', `close ${code}`]);
    socket.connection.end(closeFrame(1000));
    expect(await socket.rest()).toBe('');
    await letServerRead(await open());
  });
});

test('a close with no code is answered, and the server ends the connection first', async () => {
  const socket = await open();
  socket.write(frame(CLOSE));
  expect(await socket.next()).toMatch(/^close( 1000)?$/);
  expect(await socket.rest()).toBe('');
});

test('a client that has stopped sending still gets its answers', async () => {
  const socket = await open();
  socket.connection.end(Buffer.concat([asking(1), asking(2, 500)]));
  expect(await socket.take(2)).toEqual(['ok 1', 'ok 2']);
});

test('a socket that the server closes in mid-message gets one close, and the rest does nothing', async () => {
  const own = await ownServer();
  const table = await Table.open(own.api);
  const socket = await RawSocket.open(own, `/ws/rooms/${table.room}`);
  const chat = frame(TEXT, '{"type":"chat","text":"A last word"}');
  const heckler = await own.api.guest();
  socket.write(frame(TEXT, JSON.stringify({ type: 'join', as: 'spectator', token: heckler.token })));
  expect(await socket.take(2)).toEqual(['joined', 'state']);
  socket.write(chat.subarray(0, 10));
  await table.a.act({ type: 'remove', player: heckler.id });
  await expect.poll(() => socket.next()).toBe('close 4003');

  socket.connection.end(Buffer.concat([chat.subarray(10), frame(PING), closeFrame(4003)]));
  expect(await socket.rest()).toBe('');
  await table.play('h8');
  expect(table.a.received('chat')).toEqual([]);
  // The two players', and this request's.
  await expect.poll(() => own.api.metric('gomoku_connections')).toBe(3);
});
