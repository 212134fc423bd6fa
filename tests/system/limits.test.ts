import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import { ownServer } from '../support/fixtures';
import { Table } from '../support/table';

const guarded = async (...flags: string[]) => (await ownServer({ rateLimits: true, flags })).api;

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
    const ids = Array.from({ length: 2000 }, (_, index) => 100 + index);
    for (const id of ids) a.send({ type: 'ping', id });
    await a.until(() => a.messages.at(-1)!.id === ids.at(-1));
    const answers = a.messages.filter(({ id }) => id >= 100);
    expect(answers.map(({ id }) => id)).toEqual(ids);
    expect(new Set(answers.map(({ type, code }) => code ?? type))).toEqual(new Set(['ok', 'rate_limited']));
  });

  test('stop a flood of hints, and count only those given', async () => {
    const { a } = await Table.open(await guarded(), { hints: true });
    const allowed = await countUntilLimited(100, () => a.attempt({ type: 'hint' }));
    expect(a.state.seats[0].hints_used).toBe(allowed);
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

describe('a limit that the host has set', () => {
  test.each([
    ['analyses', 'GET', '/api/games/GAME/analysis?limit=1', undefined],
    ['imports', 'POST', '/api/records', 'h8i9'],
  ])('stops a flood of %s', async (what, method, path, body) => {
    const api = await guarded(`--address-${what}-per-minute`, '2');
    const game = await (await Table.open(api)).winAs();
    expect(await countUntilLimited(4, () => api.refusal(method, path.replace('GAME', game), body))).toBe(2);
  });

  test('stops the guessing of room codes, over HTTP and on sockets', async () => {
    const api = await guarded('--address-requests-per-minute', '2');
    expect(await countUntilLimited(4, (index) => api.refusal('GET', `/api/rooms/${1e15 + index}`))).toBe(2);
    await expect(api.open(`${1e15}`)).rejects.toThrow(/429/);
  });

  test.each([
    ['from a trusted proxy', ['--trusted-proxies', '127.0.0.1'], 201],
    ['from nobody else', [], 429],
  ])('takes a forwarded address %s', async (_whom, flags, status) => {
    const api = await guarded('--address-guests-per-minute', '1', ...flags);
    const signUp = async (address) =>
      (await api.request('POST', '/api/players', { name: 'Ana' }, { 'x-forwarded-for': address })).status;
    expect([await signUp('192.0.2.1'), await signUp('192.0.2.1'), await signUp('192.0.2.2')]).toEqual([
      201,
      429,
      status,
    ]);
  });

  test('caps rooms and spectators, and still lets a player back in', async () => {
    const api = await guarded('--max-rooms', '1', '--max-spectators', '1');
    const table = await Table.open(api);
    expect(await table.guest.refusal('POST', '/api/rooms', {})).toBe('503 unavailable');
    await api.watch(table.room);
    await expect(api.watch(table.room)).rejects.toThrow(/refused: unavailable/);
    expect((await table.guest.join(table.room)).seat).toBe(1);
  });

  test('closes a connection that never finishes its request', async () => {
    const api = await guarded('--request-timeout-ms', '300');
    const connection = connect(api.endpoint.port, '127.0.0.1').resume();
    connection.write('GET /healthz HTTP/1.1\r\n');
    await expect.poll(() => connection.destroyed).toBe(true);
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
