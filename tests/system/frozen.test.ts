// Time in which the server could not serve is charged to nobody.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ownServer } from '../support/fixtures';
import { absence, clocksOf, think } from '../support/observing';
import { Table } from '../support/table';
import { lowerLimit } from './hardships';

const LONG = { initial_ms: 600_000, increment_ms: 0 };
const FREEZE_MS = 4000;
/** The server knows when it last ran only to within a beat of its own. */
const BEAT_MS = 500;

test('a freeze costs nobody clock, presence or socket, and then the clocks run again', async () => {
  const server = await ownServer({ flags: ['--silence-timeout-s', '3'] });
  const { api } = server;
  const began = performance.now();
  const timed = await Table.open(api, { clock: LONG });
  const deserted = await Table.open(api, { grace_ms: 600_000 });
  await deserted.b.close();
  await absence(api, deserted.room, 1);
  const hurried = await Table.open(api, { rated: true, clock: { per_move_ms: FREEZE_MS } });
  await hurried.play('h8 i9');

  server.freeze();
  await sleep(FREEZE_MS);
  server.wake();
  await hurried.play('g7');
  expect(hurried.a.game.status).toBe('playing');

  const [stopped, resumed] = [await timed.b.next('clocks'), await timed.b.next('clocks')];
  expect([stopped.running, resumed]).toEqual([false, { ...stopped, running: true }]);
  const [left] = await clocksOf(timed);
  const { away_ms } = await (await api.watch(deserted.room)).next('presence');
  // They also stand for half as long again, so that phones can come back.
  const mostCharged = performance.now() - began - 1.5 * FREEZE_MS + BEAT_MS;
  expect(LONG.initial_ms - left).toBeLessThan(mostCharged);
  expect(away_ms).toEqual([null, expect.toSatisfy((ms) => ms < mostCharged)]);
  expect(deserted.a.received('clocks')).toEqual([]);
  await think(timed, 100);
});

test('while the store is out, a room and each newcomer are told that the clocks stand', async () => {
  const server = await ownServer();
  const table = await Table.open(server.api, { clock: LONG });
  await table.play('h8');
  const mend = lowerLimit(server, 'fsize', 0);
  expect(await table.b.tryMove('i9')).toBe('unavailable');
  const stopped = await table.a.next('clocks');
  expect(stopped.running).toBe(false);
  const newcomer = await server.api.watch(table.room);
  expect(await newcomer.next('clocks')).toEqual(stopped);
  const order = newcomer.messages.map(({ type }) => type);
  expect(order.indexOf('clocks')).toBeGreaterThan(order.indexOf('state'));

  mend();
  for (const socket of [table.a, newcomer])
    expect(await socket.next('clocks')).toEqual({ ...stopped, running: true });
  const later = await server.api.watch(table.room);
  await later.sync();
  expect(later.received('clocks')).toEqual([]);
});
