import { describe, expect, test } from 'vitest';
import { allPoints, points, position } from '../support/points';
import { BLACK_WINS, Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();

describe('a game', () => {
  test('reaches both players and an early spectator as one stream, and a late one as a state', async () => {
    const table = await Table.open(api);
    const early = await api.watch(table.room);
    await table.play('d8 d9 e8 e9');
    const late = await api.watch(table.room);
    expect(late.state).toEqual(table.a.state);
    await table.play('f8 f9 g8 g9 h8');

    const result = { winner: 'black', reason: 'five', line: points('d8 e8 f8 g8 h8') };
    for (const socket of [table.a, table.b, early, late]) {
      expect(await socket.result()).toEqual(result);
      expect(socket.game.moves).toEqual(points(BLACK_WINS));
      expect(socket.state.score).toEqual({ wins: [1, 0], draws: 0 });
    }
    expect(early.received('moved')).toEqual(table.a.received('moved'));
    expect(await api.get(`/api/rooms/${table.room}`)).toEqual(late.state);
  });

  test('answers an id once, after what it caused, and says nothing more without one', async () => {
    const { a, b } = await Table.open(api);
    await a.move('h8');
    await b.sync();
    const types = (socket) => socket.messages.map(({ type }) => type).filter((type) => type !== 'presence');
    expect(types(a).slice(-2)).toEqual(['moved', 'ok']);
    const heard = types(b).length;
    b.send(b.stamp({ type: 'move', at: 'i9' }));
    await b.until(() => b.game.moves.includes('i9'));
    await b.sync();
    expect(types(b).slice(heard)).toEqual(['moved', 'pong', 'ok']);
  });

  test('takes messages in the order sent', async () => {
    const table = await Table.open(api);
    const socket = await api.open(table.room);
    socket.send({ type: 'join', as: 'player', token: table.host.token });
    socket.send(table.a.stamp({ type: 'move', at: 'h8' }));
    socket.send({ type: 'resign' });
    expect(await table.b.result()).toEqual({ winner: 'white', reason: 'resign', line: [] });
    expect(table.b.game.moves).toEqual(['h8']);
  });

  test('starts from a set-up position, whose stones are not moves', async () => {
    const table = await Table.open(api, position('h8 a1 a3', 'i9', 'white'));
    expect(table.a.game).toMatchObject({ turn: 1, moves: [], setup: { white: ['i9'], turn: 'white' } });
    expect(await table.b.tryMove('a3')).toBe('occupied');
    await table.play('g7');
    expect(table.a.game).toMatchObject({ turn: 0, moves: ['g7'] });
  });

  test.each([
    [9, 'i9', 'j9'],
    [22, 'v22', 'v23'],
  ])('on a board of %i ends at %s', async (size, corner, beyond) => {
    const { a } = await Table.open(api, { size });
    expect(await a.tryMove(beyond)).toBe('off_board');
    expect(await a.tryMove(corner)).toBe('ok');
  });
});

describe('a refused move', () => {
  test('gets the earliest code that fits, and changes nothing', async () => {
    const table = await Table.open(api);
    const { a, b } = table;
    const spectator = await api.watch(table.room);
    const old = a.state.seq;
    await table.play('h8');
    const before = await api.get(`/api/rooms/${table.room}`);

    expect(await spectator.attempt({ type: 'move', seq: old, at: 'p1' })).toBe('not_seated');
    expect(await spectator.attempt({ type: 'resign' })).toBe('not_seated');
    expect(await a.attempt({ type: 'move', seq: old, at: 'p1' })).toBe('stale');
    expect(await a.tryMove('p1')).toBe('not_your_turn');
    expect(await b.tryMove('p1')).toBe('off_board');
    expect(await b.tryMove('h8')).toBe('occupied');
    expect(await b.tryMove('pass')).toBe('not_allowed');
    expect(await api.get(`/api/rooms/${table.room}`)).toEqual(before);

    await b.resign();
    expect(await a.attempt({ type: 'move', seq: old, at: 'p1' })).toBe('not_playing');
    expect(await a.attempt({ type: 'resign' })).toBe('not_playing');
  });

  test('includes any made before the opponent arrives', async () => {
    const host = await api.guest();
    const socket = await host.join(await host.createRoom({ color: 'black' }));
    expect(await socket.tryMove('h8')).toBe('not_playing');
  });

  test('is the second of two sent at once, or one that a takeback overtook', async () => {
    const table = await Table.open(api);
    const moves = ['h8', 'a1'].map((at) => table.a.stamp({ type: 'move', at }));
    expect(await Promise.all(moves.map((move) => table.a.attempt(move)))).toEqual(['ok', 'stale']);
    await table.agree('takeback');
    expect(await table.a.attempt(moves[1])).toBe('stale');
    expect(table.b.game.moves).toEqual([]);
  });

  test('is not one that crossed an offer or a chat', async () => {
    const { a, b } = await Table.open(api);
    const move = a.stamp({ type: 'move', at: 'h8' });
    await b.offer('draw');
    await b.act({ type: 'chat', text: 'well?' });
    expect(await a.attempt(move)).toBe('ok');
  });
});

describe('the referee', () => {
  const five = 'd8 e8 f8 g8';
  const six = 'e8 f8 g8 i8 j8';
  test.each([
    ['freestyle', 'six', position(six), 'black'],
    ['standard', 'five', position(five), 'black'],
    ['standard', 'six', position(six), undefined],
    ['renju', "white's six", position('', six, 'white'), 'white'],
    ['renju', 'five beside an overline', position(`${six} h4 h5 h6 h7`), 'black'],
    ['caro', 'five blocked at one end', position(five, 'c8'), 'black'],
    ['caro', 'five blocked at both ends', position(five, 'c8 i8'), undefined],
  ])('under %s judges %s', async (rule, _shape, stones, winner) => {
    const table = await Table.open(api, { rule, ...stones });
    await table.play('h8');
    expect(table.a.game.result?.winner).toBe(winner);
  });

  test.each([
    ['double_three', 'f8 g8 h6 h7'],
    ['double_four', 'e8 g8 i8 k8'],
    ['overline', six],
  ])('marks and refuses a %s in renju, for black alone', async (foul, black) => {
    const table = await Table.open(api, { rule: 'renju', ...position(black) });
    expect(table.b.game.forbidden.h8).toBe(foul);
    expect(table.b.game.forbidden_lines.h8[0]).toContain('h8');
    expect(await table.a.tryMove('h8')).toBe('forbidden');
    await table.play('a15');
    expect(table.a.game.forbidden).toEqual({});
    await table.play('o1');
    expect(table.a.game.forbidden.h8).toBe(foul);
  });

  test('in a strict room marks nothing, and lets a forbidden move lose', async () => {
    const table = await Table.open(api, { rule: 'renju', strict: true, ...position('f8 g8 h6 h7') });
    expect(table.a.game.forbidden).toEqual({});
    await table.play('h8');
    expect(table.b.game).toMatchObject({ moves: ['h8'], result: { winner: 'white', reason: 'forbidden' } });
  });

  test('draws a renju game on two passes in a row', async () => {
    const table = await Table.open(api, { rule: 'renju' });
    await table.play('h8 g7 f5 pass i9 pass');
    expect(table.a.game.status).toBe('playing');
    await table.play('pass');
    expect(table.b.game.result).toEqual({ winner: null, reason: 'passes', line: [] });
  });

  test('draws on a full board', async () => {
    const pairs = (phase) =>
      allPoints(9)
        .filter(({ at, column, row }) => !['a1', 'c1'].includes(at) && ((column >> 1) + row) % 2 === phase)
        .map(({ at }) => at);
    const table = await Table.open(api, {
      size: 9,
      setup: { black: pairs(0), white: pairs(1), turn: 'black' },
    });
    await table.play('a1 c1');
    expect(table.b.game.result).toEqual({ winner: null, reason: 'board_full', line: [] });
    expect(table.b.state.score).toEqual({ wins: [0, 0], draws: 1 });
  });
});
