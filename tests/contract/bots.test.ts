import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { points, position } from '../support/points';
import { RandomPlayer } from '../support/random-player';
import { sharedSubject } from './subject';

const { api } = sharedSubject({ flags: ['--bot-time-ms', '300'] });
const playBot = async (level: number, settings = {}) => (await api.guest()).playBot(level, settings);

/** The position after these moves, with the bot as black and to play. */
function botToPlayAfter(moves: string) {
  const stones = (parity) =>
    points(moves)
      .filter((_, index) => index % 2 === parity)
      .join(' ');
  return { color: 'white', ...position(stones(0), stones(1)) };
}

describe.concurrent('a bot', () => {
  test.each(['freestyle', 'standard', 'renju', 'caro'])(
    'beats aimless play under %s, and is named in the record',
    async (rule) => {
      const socket = await playBot(4, { rule, color: 'white', size: 13 });
      expect(socket.state.seats[1]).toMatchObject({ id: null, bot: 4 });
      expect(await new RandomPlayer(1).finish(socket)).toMatchObject({ winner: 'black', reason: 'five' });
      expect((await api.get(`/api/games/${socket.game.id}`)).players.black).toMatchObject({
        id: null,
        bot: 4,
        rating: null,
      });
    },
  );

  test('takes a seat that has stayed empty, and leaves one to a person who comes in time', async () => {
    const started = performance.now();
    await playBot(1, { bot: { level: 1, after_ms: 700 } });
    expect(performance.now() - started).toBeGreaterThan(690);

    const host = await api.guest();
    const room = await host.createRoom({ bot: { level: 1, after_ms: 600_000 } });
    await host.join(room);
    expect((await (await api.guest()).join(room)).seat).toBe(1);
  });

  test('acts legally when its only block is forbidden', async () => {
    const socket = await playBot(10, { rule: 'renju', ...botToPlayAfter('h8 g6 f6 g5 f7 g4 h7 g3 g2 a1') });
    await socket.turnOrEnd();
    expect(socket.game.moves).not.toContain('g7');
    expect([undefined, 'resign']).toContain(socket.game.result?.reason);
  });

  test.each([3, 10])('of level %i still blocks when it is lost', async (level) => {
    const socket = await playBot(
      level,
      botToPlayAfter('h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10'),
    );
    await socket.turnOrEnd();
    expect(socket.game.moves).toEqual(['e7']);
  });

  test('varies between games', async () => {
    const games = await Promise.all(
      Array.from({ length: 12 }, async () => {
        const socket = await playBot(3);
        await socket.move('h8');
        await socket.turnOrEnd();
        return socket.game.moves.join();
      }),
    );
    expect(new Set(games).size).toBeGreaterThan(1);
  });

  test('places nothing for a tap that arrives while it thinks', async () => {
    const socket = await playBot(10);
    const outcomes = await Promise.all([socket.tryMove('h8'), socket.tryMove('a1')]);
    await socket.turnOrEnd();
    expect(outcomes).toEqual(['ok', 'stale']);
    expect(socket.game.moves).toEqual(['h8', expect.not.stringMatching(/^a1$/)]);
  });

  test('drops a search that a takeback overtook', async () => {
    const socket = await playBot(10, position('h8 j9', 'i9 g8'));
    await Promise.all([socket.move('h10'), socket.offer('takeback')]);
    await socket.until(
      () => socket.myTurn && !socket.state.offer && socket.game.moves.length === 0,
      'the takeback',
    );
    // Another bot's reply takes as long as the dropped one would have.
    await (await playBot(10, botToPlayAfter('h8 i9 j9 g8'))).turnOrEnd();
    await socket.sync();
    expect(socket.game).toMatchObject({ moves: [], turn: 0 });
    await socket.move('a1');
    await socket.turnOrEnd();
    expect(socket.game.moves).toHaveLength(2);
  });

  test('declines a draw when it is winning', async () => {
    const socket = await playBot(5, position('a1', 'd8 e8 f8 g8'));
    await socket.offer('draw');
    await socket.until(() => !socket.state.offer, 'an answer');
    expect(socket.game.status).toBe('playing');
  });

  test('accepts a rematch, and starts it', async () => {
    const socket = await playBot(1);
    await socket.resign();
    await socket.offer('rematch');
    await socket.until(() => socket.game.number === 2 && socket.myTurn);
    expect(socket.game).toMatchObject({ starter: 1, moves: [expect.any(String)] });
  });

  test('keeps within a clock that is shorter than its usual thinking time', async () => {
    const clocks = { clock: { per_move_ms: 600_000 }, second_clock: { initial_ms: 5000, increment_ms: 0 } };
    expect((await new RandomPlayer(2).finish(await playBot(10, clocks))).reason).toBe('five');
  });
});

test('two bots play once someone watches', async () => {
  const room = await (await api.guest()).createRoom({ size: 9, bot: { level: 1 }, second_bot: { level: 2 } });
  await (await playBot(1, { color: 'white' })).turnOrEnd();
  expect((await api.get(`/api/rooms/${room}`)).game.moves).toEqual([]);

  const audience = await api.watch(room);
  await audience.until(() => audience.game.moves.length >= 4);
  expect(audience.state.seats).toMatchObject([{ bot: 2 }, { bot: 1 }]);
});

test('two bots with a clock neither move nor lose time while nobody watches', async () => {
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const room = await (await api.guest()).createRoom({ clock, bot: { level: 3 }, second_bot: { level: 3 } });
  const look = async () => {
    const { id, moves, clocks } = (await api.get(`/api/rooms/${room}`)).game;
    return { id, moves, clocks };
  };
  /** Whether nothing changes in the time that a bot elsewhere takes over a move, and more. */
  const standsStill = async () => {
    const before = await look();
    await Promise.all([(await playBot(3, { color: 'white' })).turnOrEnd(), sleep(700)]);
    return isDeepStrictEqual(await look(), before);
  };
  expect(await standsStill()).toBe(true);
  expect((await look()).moves).toEqual([]);

  const audience = await api.watch(room);
  await audience.until(() => audience.game.moves.length >= 2);
  await audience.close();
  await expect.poll(standsStill).toBe(true);
  const returned = await api.watch(room);
  expect(returned.game.status).toBe('playing');
  await returned.next('moved');
});
