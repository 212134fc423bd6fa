import { describe, expect, it } from 'vitest';
import { troubleOf } from '../../../client-web/src/core/room/model';
import { promptOf } from '../../../client-web/src/core/room/prompt-view';
import { settle } from './fake-platform';
import { profileOf } from './players';
import { ANA, BO, stateOf } from './states';
import { admit, enter, knock } from './visits';

describe('joining', () => {
  it('asks for a seat once, and after that only for its own', async () => {
    const { platform, rejoin } = await enter();
    await rejoin({});
    expect(platform.sockets.map(({ sent }) => sent[0])).toMatchObject([
      { type: 'join', as: 'player', token: 'token-p1' },
      { type: 'join', as: 'spectator', token: 'token-p1' },
    ]);
  });

  it('joins as a new guest when the server has forgotten a guest', async () => {
    const { platform } = knock();
    platform.routes['GET /api/players/p1'] = () => [404, { code: 'not_found' }];
    await platform.socket.open();
    await platform.socket.reply('unauthorized');
    expect(platform.socket.sent.map(({ token }) => token)).toEqual(['token-p1', 'token-p2']);
  });

  it('stops, and makes no guest, when an account has been signed out', async () => {
    const { platform, model } = knock();
    platform.routes['GET /api/players/p1'] = () => [200, profileOf({ id: 'p1' })];
    await platform.socket.open();
    await platform.socket.reply('unauthorized');
    expect([model().failure, platform.socket.sent.length, platform.timerCount]).toEqual(['signed_out', 1, 0]);
  });

  it('says that it is being slowed down, not that the server is gone, and gets in later', async () => {
    const { platform, model } = knock();
    await platform.socket.open();
    await platform.socket.reply('rate_limited');
    expect(troubleOf(model())).toBe('rate_limited');
    await platform.advance(1000);
    await admit(platform, {});
    expect(troubleOf(model())).toBeNull();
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
    const { platform, model } = await enter();
    await platform.socket.drop(4003);
    expect([model().failure, platform.timerCount]).toEqual(['removed', 0]);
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
    stateOf({ game: { moves: ['h8'], counts_at: 1 } }),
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

describe('an offer that goes away', () => {
  const game = { moves: ['h8', 'i9'] };
  const [mine, theirs] = [0, 1].map((by) => ({ game, offer: { what: 'draw', by } }));

  it.each([
    ['withdrawn here', mine, { type: 'withdraw' }],
    ['declined here', theirs, { type: 'answer', what: 'draw', accept: false }],
  ] as const)('needs no telling when it is %s, but the next one does', async (_, state, command) => {
    const { platform, client, events } = await enter(state);
    void client.run(command);
    await platform.socket.reply();
    await platform.socket.tell(stateOf({ game }));
    expect(events).toEqual([]);
    await platform.socket.tell(stateOf(mine), stateOf({ game }));
    expect(events).toEqual([{ type: 'declined', what: 'draw' }]);
  });

  it('is told when the other player withdraws it', async () => {
    const { platform, events } = await enter(theirs);
    await platform.socket.tell(stateOf({ game }));
    expect(events).toEqual([{ type: 'withdrawn' }]);
  });

  it('is not called declined when it lapsed in a break, or was a pause that began', async () => {
    const { platform, rejoin, events } = await enter(mine);
    await rejoin({ game });
    await platform.socket.tell(
      stateOf({ game, offer: { what: 'pause', by: 0 } }),
      stateOf({ game: { ...game, paused: true } }),
      stateOf({ game }),
    );
    expect(events).toEqual([{ type: 'paused' }, { type: 'resumed' }]);
  });
});

it('tells of time that is given, to a running clock or a still one, and not of a slow message', async () => {
  const clocks = (...left: number[]) => stateOf({ game: { clocks: left } });
  const { platform, events } = await enter({ game: { clocks: [60_000, 60_000] } });
  await platform.advance(3000);
  await platform.socket.tell(clocks(59_000, 60_000));
  expect(events).toEqual([]);
  for (let beat = 0; beat < 4; beat++) {
    await platform.advance(5000);
    await platform.socket.tell({ type: 'pong' });
  }
  await platform.socket.tell(clocks(54_000, 60_000), clocks(54_000, 75_000));
  expect(events).toEqual([true, false].map((toMe) => ({ type: 'time_given', toMe })));
});

it.each([
  ['too_many_offers', { type: 'offer', what: 'draw' }, { game: { moves: ['h8', 'i9'] } }],
  ['too_many_rematches', { type: 'offer', what: 'rematch' }, { game: { status: 'ended' } }],
  ['not_allowed', { type: 'offer', what: 'takeback' }, { game: { moves: ['h8', 'i9'], paused: true } }],
  [
    'not_allowed',
    { type: 'offer', what: 'takeback' },
    { settings: { opening: 'swap2' }, game: { moves: ['a1', 'a2', 'a3', 'a4', 'a5'] } },
  ],
  ['game_counts', { type: 'abort' }, { game: { moves: ['h8', 'i9'] } }],
  ['room_closed', { type: 'offer', what: 'rematch' }, { closed: true, game: { status: 'ended' } }],
  ['rated_needs_account', { type: 'sit' }, { settings: { rated: true }, seats: [null, BO] }],
] as const)('gives %s as the reason why %j was not allowed', async (code, command, state) => {
  const { platform, client, events } = await enter(state);
  void client.run(command);
  await platform.socket.reply('not_allowed');
  expect(events).toEqual([{ type: 'refused', code }]);
});

it.each([
  [true, []],
  [false, ['sit']],
])('where rated play needs an account, offers a guest (%s) these seats: %j', async (guest, choices) => {
  const { platform, model } = knock();
  platform.routes['GET /api/server'] = () => [200, { rated_needs_account: true }];
  platform.routes['GET /api/players/p1'] = () => [200, profileOf({ id: 'p1', guest })];
  const waiting = { settings: { rated: true }, game: { status: 'waiting' } };
  await admit(platform, { ...waiting, seats: [{ ...ANA, id: 'p9' }, null] }, null);
  const prompt = promptOf(model() as any, 'en', 0);
  expect(prompt.choices.map(({ id }) => id)).toEqual(choices);
  expect(prompt.detail.includes('needs an account')).toBe(guest);
});
