import { describe, expect, test } from 'vitest';
import type { RoomSocket } from '../support/room-socket';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const texts = (socket) => socket.received('chat').map(({ text }) => text);

describe('chat', () => {
  test('reaches the whole room unchanged, with who said it', async () => {
    const { a, b, room, host } = await Table.open(api);
    const spectator = await api.watch(room);
    const text = '好棋 "\\<b>&amp;😀';
    await a.act({ type: 'chat', text });
    for (const socket of [a, b, spectator]) {
      expect(await socket.next('chat')).toEqual({
        type: 'chat',
        player: host.id,
        name: '小明',
        seat: 0,
        text,
        phrase: null,
      });
    }
    expect(await spectator.attempt({ type: 'chat', text })).toBe('unauthorized');
  });

  test('carries quick phrases by key, with English for older clients', async () => {
    const { a, b } = await Table.open(api);
    for (const phrase of 'hello good_luck good_move oops thinking your_turn thanks good_game again bye'.split(
      ' ',
    )) {
      await a.act({ type: 'chat', phrase });
      expect(await b.next('chat')).toMatchObject({ phrase, text: expect.stringMatching(/^[A-Z]/) });
    }
    expect(await a.attempt({ type: 'chat', phrase: 'insult' })).toBe('bad_message');
  });

  test('is 1 to 200 characters long', async () => {
    const { a } = await Table.open(api);
    expect(await a.attempt({ type: 'chat', text: '😀'.repeat(200) })).toBe('ok');
    expect(await a.attempt({ type: 'chat', text: 'x'.repeat(201) })).toBe('too_large');
    expect(await a.attempt({ type: 'chat', text: '' })).toBe('bad_message');
  });

  test('can be closed and opened by the host', async () => {
    const { a, b } = await Table.open(api);
    await a.act({ type: 'set_chat', open: false });
    expect(await b.attempt({ type: 'chat', text: 'hello?' })).toBe('chat_closed');
    expect(b.state.chat_open).toBe(false);
    await a.act({ type: 'set_chat', open: true });
    await b.act({ type: 'chat', text: 'hello!' });
    expect(texts(b)).toEqual(['hello!']);
  });

  test.each([
    [true, ['well played']],
    [false, ['play h8', 'well played']],
  ])('from spectators, when rated is %s, reaches the players as %j', async (rated, heard) => {
    const table = await Table.open(api, { rated });
    const [talker, listener] = [await (await api.guest()).watch(table.room), await api.watch(table.room)];
    await talker.act({ type: 'chat', text: 'play h8' });
    await table.winAs();
    await talker.act({ type: 'chat', text: 'well played' });
    await Promise.all([table.sync(), listener.sync()]);
    expect(texts(table.b)).toEqual(heard);
    expect(listener.received('chat')).toMatchObject([
      { text: 'play h8', seat: null },
      { text: 'well played' },
    ]);
  });
});

describe('the history of a chat', () => {
  /** What a socket that has just joined is told. */
  async function historyOn(joining: Promise<RoomSocket>): Promise<any[] | undefined> {
    const socket = await joining;
    await socket.sync();
    return socket.received('chat_history')[0]?.lines;
  }
  const textsOn = async (joining: Promise<RoomSocket>) => (await historyOn(joining))?.map(({ text }) => text);

  test('follows the state on joining: the last 30 lines, oldest first, as they were heard', async () => {
    const { a, b, room, guest } = await Table.open(api);
    expect(await historyOn(api.watch(room))).toBeUndefined();
    for (let index = 0; index < 34; index++) await a.act({ type: 'chat', text: `${index} "\\<b>😀` });
    await a.act({ type: 'chat', phrase: 'bye' });
    await b.next('chat', ({ phrase }) => phrase);

    await expect.poll(() => historyOn(guest.join(room))).toEqual(b.received('chat').slice(5));
    const late = await api.watch(room);
    await late.next('chat_history');
    const order = late.messages.map(({ type }) => type);
    expect(order.indexOf('chat_history')).toBeGreaterThan(order.indexOf('state'));
    expect(late.received('chat')).toEqual([]);
  });

  test("keeps spectators' lines from the players until their rated game is over", async () => {
    const table = await Table.open(api, { rated: true });
    const { room, guest } = table;
    await table.a.act({ type: 'chat', text: 'good luck' });
    await table.b.next('chat');
    await (await (await api.guest()).watch(room)).act({ type: 'chat', text: 'play h8' });
    await expect.poll(() => textsOn(api.watch(room))).toEqual(['good luck', 'play h8']);
    for (const joining of [() => guest.join(room), () => guest.watch(room)])
      expect(await textsOn(joining())).toEqual(['good luck']);
    await table.winAs();
    expect(await textsOn(guest.join(room))).toEqual(['good luck', 'play h8']);
  });

  test("keeps the players' lines, however many the spectators say that they cannot see", async () => {
    const { a, b, room, guest } = await Table.open(api, { rated: true });
    await a.act({ type: 'chat', text: 'good luck' });
    await b.next('chat');
    const talker = await (await api.guest()).watch(room);
    for (let line = 0; line < 31; line++) await talker.act({ type: 'chat', text: `line ${line}` });
    expect(await textsOn(guest.join(room))).toEqual(['good luck']);
    expect(await textsOn(api.watch(room))).toHaveLength(30);
  });

  test('has no line that was refused, and loses those of a player who is deleted', async () => {
    const { a, b, room, guest } = await Table.open(api);
    await b.act({ type: 'chat', text: 'my address is…' });
    await a.next('chat');
    await a.act({ type: 'chat', text: 'hush' });
    await a.act({ type: 'set_chat', open: false });
    await b.until(() => !b.state.chat_open);
    expect(await b.attempt({ type: 'chat', text: 'refused' })).toBe('chat_closed');
    await expect.poll(() => textsOn(api.watch(room))).toEqual(['my address is…', 'hush']);
    await guest.delete('/api/me');
    await expect.poll(() => textsOn(api.watch(room))).toEqual(['hush']);
  });
});

describe('a shared review', () => {
  const board = { moves: ['h8', 'g7'], marks: [{ at: 'i9', kind: 'circle' }] };
  const show = { type: 'review', ...board };
  const isOver = ({ leader }) => leader === null;

  async function ledByGuest() {
    const table = await Table.open(api);
    expect(await table.b.attempt(show)).toBe('not_allowed');
    await table.winAs();
    await table.b.act(show);
    return table;
  }

  test("shows the leader's board to the room, and to whoever comes later", async () => {
    const { a, room, guest } = await ledByGuest();
    const late = await (await api.guest()).watch(room);
    for (const socket of [a, late])
      expect(await socket.next('review')).toEqual({ ...show, leader: { id: guest.id, name: 'Ana' } });
    expect(await late.attempt(show)).toMatch(/^not_(seated|allowed)$/);
  });

  test('can be taken over only by the host', async () => {
    const { a, b, host } = await ledByGuest();
    await a.act(show);
    await b.next('review', ({ leader }) => leader?.id === host.id);
    expect(await b.attempt(show)).toBe('not_allowed');
    expect(await b.attempt({ type: 'review', stop: true })).toBe('not_allowed');
  });

  test('refuses points that are off the board', async () => {
    const { b } = await ledByGuest();
    expect(await b.attempt({ ...show, moves: ['p1'] })).toMatch(/^(off_board|bad_message)$/);
  });

  test.each([
    ['stops it', (table) => table.b.act({ type: 'review', stop: true })],
    ['leaves', (table) => table.b.close()],
    ['starts a game', (table) => table.agree('rematch')],
  ])('ends when its leader %s', async (_how, end) => {
    const table = await ledByGuest();
    await table.a.next('review');
    await end(table);
    expect(await table.a.next('review', isOver)).toMatchObject({ marks: [] });
  });
});
