import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { metered } from '../bench/load/usage';
import { ownServer } from '../support/fixtures';
import { BLACK_WINS, Table } from '../support/table';
import { fakeSystemClock, lowerLimit } from './hardships';

test('with no descriptor left, games go on, the loop rests, and accepting resumes', async () => {
  const server = await ownServer();
  const table = await Table.open(server.api, { rated: true });
  lowerLimit(server, 'nofile', readdirSync(`/proc/${server.pid}/fd`).length + 10);
  const crowd = Array.from({ length: 40 }, () => connect(server.port, '127.0.0.1').on('error', () => {}));
  await expect.poll(() => server.log).toContain('accept_failed');
  let admitted = false;
  const latecomer = server.api.watch(table.room).finally(() => (admitted = true));

  // A loop that spins takes all the time that it is given, and one that rests next to none.
  const { cpuMs, elapsedMs } = await metered([server.pid], () => sleep(1000));
  expect(cpuMs[0]).toBeLessThan(elapsedMs / 4);
  await table.play(BLACK_WINS);
  expect([table.b.game.result.winner, admitted]).toEqual(['black', false]);

  for (const connection of crowd) connection.destroy();
  expect((await latecomer).game.status).toBe('ended');
  expect((await table.host.get('/api/me')).ratings.freestyle.games).toBe(1);
});

describe.each([
  ['forward', 400],
  ['back', -400],
])('the system clock jumping %s by more than a year', (_way, days) => {
  const DAY_MS = 86_400_000;

  async function serverWithJump(...flags: string[]) {
    const { env, shift } = fakeSystemClock();
    const server = await ownServer({ env, flags: ['--log-level', 'debug', ...flags] });
    const jump = async () => {
      const witness = await Table.open(server.api);
      shift(days);
      // The log shows that the jump has reached the server.
      await witness.a.resign();
      await expect.poll(() => server.log).toContain('game_ended');
      const { time } = JSON.parse(server.log.match(/^.*game_ended.*$/m)![0]);
      expect(Math.round((Date.parse(time) - Date.now()) / DAY_MS)).toBe(days);
    };
    return { server, api: server.api, jump };
  }

  test('changes no clock and no absence, and timers still fire', async () => {
    const { api, jump } = await serverWithJump();
    const started = performance.now();
    const clock = { initial_ms: 600_000, increment_ms: 0 };
    const table = await Table.open(api, { clock, grace_ms: 600_000 });
    await table.play('h8 i9');
    await table.b.close();
    const before = (await api.get(`/api/rooms/${table.room}`)).game.clocks;

    await jump();
    expect(await table.a.attempt({ type: 'claim' })).toBe('not_allowed');
    await table.a.move('g7');
    const charged = before[0] - table.a.game.clocks[0];
    expect(charged).toBeGreaterThanOrEqual(0);
    expect(charged).toBeLessThanOrEqual(performance.now() - started);
    const hurried = await Table.open(api, { clock: { per_move_ms: 1000 } });
    expect((await hurried.a.result()).reason).toBe('timeout');
  });

  test('expires no room that nobody is in', async () => {
    const { server, api, jump } = await serverWithJump('--guest-expiry-s', '1');
    const room = await (await api.account('Lasting', 'password')).createRoom();
    // This puts the room out of memory.
    await server.restart();

    await jump();
    // Sweeps have run by the time that a new guest has expired.
    const { id } = await api.guest();
    await expect.poll(() => api.refusal('GET', `/api/players/${id}`)).toBe('404 not_found');
    expect((await api.get(`/api/rooms/${room}`)).game.status).toBe('waiting');
  });

  test('signs out no guest', async () => {
    const { api, jump } = await serverWithJump('--room-expiry-s', '2');
    const guest = await api.guest();

    await jump();
    // Sweeps have run by the time that a new room has left the lobby.
    const room = await (await api.guest()).createRoom();
    await expect.poll(async () => JSON.stringify(await api.get('/api/rooms'))).not.toContain(room);
    expect((await guest.get('/api/me')).id).toBe(guest.id);
  });
});
