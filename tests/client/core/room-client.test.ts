import { describe, expect, it } from 'vitest';
import { RoomClient } from '../../../client-web/src/core/room/client';
import type { RoomEvent } from '../../../client-web/src/core/room/events';
import { fakeApp, type FakePlatform, settle } from './fake-platform';
import { stateOf } from './states';

async function admit(platform: FakePlatform, state: object, seat: number | null = 0) {
  await platform.socket.open();
  await platform.socket.tell({ type: 'joined', seat }, stateOf(state));
  await platform.socket.reply();
}

function knock(entry = {}) {
  const { app, platform } = fakeApp();
  const client = new RoomClient(app, { room: '482913', ...entry });
  const events: RoomEvent[] = [];
  client.events.subscribe((event) => events.push(event));
  const rejoin = async (state: object) => {
    await platform.socket.drop();
    await platform.advance(1000);
    await admit(platform, state);
  };
  return { app, platform, client, events, rejoin, model: client.model.get };
}

async function enter(state = {}) {
  const visit = knock();
  await admit(visit.platform, state);
  return visit;
}

describe('joining', () => {
  it('asks for a seat once, and after that only for its own', async () => {
    const { platform, rejoin, app } = await enter();
    await rejoin({});
    expect(platform.sockets.map(({ sent }) => sent[0])).toMatchObject([
      { type: 'join', as: 'player', token: 'token-p1' },
      { type: 'join', as: 'spectator', token: 'token-p1' },
    ]);
    expect(app.currentRoom.get()).toBe('482913');
  });

  it('joins as a new guest when the server has forgotten the token', async () => {
    const { platform } = knock();
    await platform.socket.open();
    await platform.socket.reply('unauthorized');
    expect(platform.socket.sent.map(({ token }) => token)).toEqual(['token-p1', 'token-p2']);
  });

  it('watches without a token when no more guests may be made', async () => {
    const { platform } = knock({ watch: true });
    platform.routes['POST /api/players'] = () => [429, { code: 'rate_limited' }];
    await platform.socket.open();
    expect(platform.socket.sent).toEqual([{ type: 'join', as: 'spectator', id: 1 }]);
  });

  it('says so when a seat code is spent, and watches instead', async () => {
    const { platform, events } = knock({ transfer: 'old' });
    await platform.socket.open();
    await platform.socket.reply('not_found');
    await platform.advance(1000);
    await platform.socket.open();
    expect(events).toEqual([{ type: 'refused', code: 'transfer_spent' }]);
    expect(platform.socket.sent).toEqual([{ type: 'join', as: 'spectator', token: 'token-p1', id: 2 }]);
  });

  it('stops for good when removed', async () => {
    const { platform, model, app } = await enter();
    await platform.socket.drop(4003);
    expect([model().failure, platform.timerCount, app.currentRoom.get()]).toEqual(['removed', 0, '']);
  });

  it('learns over HTTP that a room which refuses the socket is gone', async () => {
    const { platform, model } = knock();
    platform.routes['GET /api/rooms/482913'] = () => [404, { code: 'no_such_room' }];
    await platform.socket.drop();
    expect([model().failure, platform.timerCount]).toEqual(['no_such_room', 0]);
  });
});

describe('a move', () => {
  it('is sent once, however often the board is tapped, and never out of turn', async () => {
    const { platform, client, model } = await enter({ game: { clocks: [9000, 9000] } });
    await platform.advance(1200);
    client.tap('h8');
    client.tap('h9');
    await platform.socket.tell({ type: 'moved', seq: 2, at: 'h8', turn: 1 });
    client.tap('h9');
    expect(platform.socket.sentOf('move')).toEqual([
      { type: 'move', at: 'h8', seq: 1, think_ms: 1200, id: 2 },
    ]);
    expect([model().pending, model().state?.game.moves]).toEqual([null, ['h8']]);
  });

  it('that a break swallowed is sent again', async () => {
    const { platform, client, rejoin, events } = await enter();
    client.tap('h8');
    await rejoin({ seq: 4 });
    expect(platform.socket.sentOf('move')).toMatchObject([{ at: 'h8', seq: 4 }]);
    expect(events).toEqual([]);
  });

  it('is dropped if the state after a break shows another position', async () => {
    const { platform, client, rejoin, model } = await enter();
    client.tap('h8');
    await rejoin({ game: { moves: ['h8', 'i9'] } });
    expect([platform.socket.sentOf('move'), model().pending]).toEqual([[], null]);
  });

  it('that is refused frees the board and gives the reason', async () => {
    const { platform, client, events, model } = await enter();
    client.tap('h8');
    await platform.socket.reply('forbidden');
    expect([model().pending, events]).toEqual([null, [{ type: 'refused', code: 'forbidden' }]]);
  });
});

it('collects fifth moves: a tap adds or removes one, and never a stone or one too many', async () => {
  const step = { kind: 'propose', stone: 5, count: 2 };
  const { client, model, platform, events } = await enter({
    game: { moves: ['h8', 'h9', 'h7', 'h6'], step },
  });
  for (const at of ['a1', 'h8', 'g8', 'a1', 'b2', 'i8']) client.tap(at);
  expect(model().picks).toEqual(['g8', 'i8']);
  void client.run({ type: 'propose', points: model().picks });
  await platform.socket.tell({ type: 'error', id: 2, code: 'opening_rule', points: ['g8', 'i8'] });
  expect([events, model().picks]).toEqual([[{ type: 'refused', code: 'symmetric' }], ['g8', 'i8']]);
  expect(model().clash).toEqual(['g8', 'i8']);
  client.tap('i8');
  expect(model().clash).toEqual([]);
});

it('asks for threats on each of its turns with the warnings handicap, and drops late answers', async () => {
  const handicap = { seat: 0, stones: 0, hints: true, warnings: true, takebacks: false };
  const { platform, model } = await enter({ settings: { handicap } });
  await platform.socket.tell(
    { type: 'moved', seq: 2, at: 'h8', turn: 1 },
    { type: 'moved', seq: 3, at: 'a1', turn: 0 },
  );
  expect(platform.socket.sentOf('threats')).toHaveLength(2);
  await platform.socket.tell({ type: 'threats', seq: 1, threats: [{}] }, { type: 'hint', seq: 1, at: 'a2' });
  expect([model().threats, model().hint]).toEqual([[], null]);
});

it('tells of a declined offer, a takeback and the result, and ignores what it does not know', async () => {
  const game = { moves: ['h8', 'i9'] };
  const { platform, events } = await enter({ game, offer: { what: 'draw', by: 0 } });
  await platform.socket.tell(
    { type: 'from_the_future' },
    stateOf({ game }),
    stateOf({ game, offer: { what: 'takeback', by: 1 } }),
    stateOf({ game: { moves: ['h8'] } }),
    { type: 'ended', seq: 9, result: { winner: 'black', reason: 'resign', line: [] } },
  );
  expect(events).toEqual([
    { type: 'declined', what: 'draw' },
    { type: 'offered' },
    { type: 'taken_back' },
    { type: 'ended', outcome: 'won' },
  ]);
});

it('sends a led review at a bounded rate, and again after a break', async () => {
  const ended = { game: { status: 'ended' } };
  const { platform, client, rejoin } = await enter(ended);
  for (const at of ['a1', 'a2', 'a3']) client.leadReview({ moves: [at], marks: [] });
  await platform.advance(1000);
  expect(platform.socket.sentOf('review').map(({ moves }) => moves)).toEqual([['a1'], ['a3']]);
  await rejoin(ended);
  await settle();
  expect(platform.socket.sentOf('review')).toMatchObject([{ moves: ['a3'] }]);
});
