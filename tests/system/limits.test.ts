import { describe, expect, test } from 'vitest';
import { ownServer } from '../support/fixtures';
import { Table } from '../support/table';

const guarded = async () => (await ownServer({ rateLimits: true })).api;

/** Repeats an attempt until the server refuses it for its rate, and gives how many came before that. */
async function countUntilLimited(most: number, attempt: (index: number) => Promise<string>): Promise<number> {
  for (let index = 0; index < most; index++)
    if ((await attempt(index)).endsWith('rate_limited')) return index;
  throw new Error(`${most} attempts met no limit`);
}

describe('the default limits', () => {
  test('let sixty pupils behind one address play, chat and ask for hints', async () => {
    const api = await guarded();
    const tables = await Promise.all(Array.from({ length: 30 }, () => Table.open(api, { hints: true })));
    await Promise.all(
      tables.map(async (table) => {
        await table.b.act({ type: 'chat', phrase: 'good_luck' });
        await table.a.act({ type: 'hint' });
        await table.winAs();
        expect(table.a.game.status).toBe('ended');
      }),
    );
  });

  test("stop a flood of chat, and not the opponent's game", async () => {
    const { a, b } = await Table.open(await guarded(), { color: 'white' });
    const allowed = await countUntilLimited(100, (index) => a.attempt({ type: 'chat', text: `${index}` }));
    await b.move('h8');
    expect(allowed).toBeGreaterThanOrEqual(3);
    expect(b.received('chat')).toHaveLength(allowed);
  });

  test('stop a flood of messages, each of which still gets its answer', async () => {
    const { a } = await Table.open(await guarded());
    const outcomes = await Promise.all(Array.from({ length: 400 }, () => a.attempt({ type: 'ping' })));
    expect(new Set(outcomes)).toEqual(new Set(['ok', 'rate_limited']));
  });

  test('stop a flood of hints, and count only those given', async () => {
    const { a } = await Table.open(await guarded(), { hints: true });
    const allowed = await countUntilLimited(100, () => a.attempt({ type: 'hint' }));
    expect(a.state.seats[0].hints_used).toBe(allowed);
  });

  test('stop a flood of analysis', async () => {
    const api = await guarded();
    const path = `/api/games/${await (await Table.open(api)).winAs()}/analysis`;
    const outcomes = await Promise.all(Array.from({ length: 400 }, () => api.refusal('GET', path)));
    expect(outcomes).toContain('429 rate_limited');
    expect(outcomes).toContain('200 undefined');
  });

  test('stop one player from opening rooms without end', async () => {
    const api = await guarded();
    const host = await api.guest();
    expect(await countUntilLimited(200, () => host.refusal('POST', '/api/rooms', {}))).toBeGreaterThanOrEqual(
      5,
    );
    expect(await (await api.guest()).createRoom()).toMatch(/^\d+$/);
  });

  test('stop the guessing of a password', async () => {
    const api = await guarded();
    await api.account('Careful', 'the real one');
    const guess = (index) =>
      api.refusal('POST', '/api/sessions', {
        name: index % 2 ? 'Careful' : 'CAREFUL',
        password: `guess ${index}`,
      });
    expect(await countUntilLimited(30, guess)).toBeGreaterThanOrEqual(3);
  });
});

test('a reader that stalls is closed, without a gap in what it got, and the room goes on', async () => {
  const { api } = await ownServer();
  const { a, room } = await Table.open(api);
  const stalled = await api.watch(room);
  await a.next('presence', ({ spectators }) => spectators === 1);
  stalled.ws.pause();
  const dropped = () => a.received('presence').at(-1)!.spectators === 0;
  for (let sent = 0; !dropped();) {
    expect(sent).toBeLessThan(60_000);
    for (let i = 0; i < 50; i++) a.send({ type: 'chat', text: `${sent++} ${'😀'.repeat(190)}` });
    await a.sync();
  }
  stalled.ws.resume();
  expect(await stalled.closed()).toBe(1013);
  const numbers = stalled.received('chat').map(({ text }) => parseInt(text));
  expect(numbers).toEqual(numbers.map((_, index) => index));
  expect((await api.watch(room)).game.status).toBe('playing');
});
