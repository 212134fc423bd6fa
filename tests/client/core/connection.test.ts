import { expect, it } from 'vitest';
import { Connection, HEARTBEAT_MS, PATIENCE_MS, PROBE_MS } from '../../../client-web/src/core/connection';
import { FakePlatform } from './fake-platform';

async function connect() {
  const platform = new FakePlatform();
  const heard: unknown[] = [];
  const connection = new Connection(platform, '/ws/lobby', {
    open() {},
    lost() {},
    message: (m) => heard.push(m),
  });
  await platform.socket.open();
  return { platform, connection, heard, first: platform.socket };
}

it('keeps a socket that answers its heartbeats', async () => {
  const { platform, first } = await connect();
  for (let beat = 0; beat < 5; beat++) {
    await platform.advance(HEARTBEAT_MS);
    await first.tell({ type: 'pong' });
  }
  expect(first.sentOf('ping')).toHaveLength(5);
  expect(platform.sockets).toHaveLength(1);
});

it('replaces a silent socket without waiting for it to close, and ignores it from then on', async () => {
  const { platform, first, heard } = await connect();
  await platform.advance(HEARTBEAT_MS + PATIENCE_MS + 300);
  expect(first.closed).toBe(true);
  expect(platform.sockets).toHaveLength(2);
  await platform.socket.open();
  await first.tell({ type: 'late' });
  await first.drop();
  expect(heard).toEqual([]);
  expect(platform.socket.closed).toBe(false);
});

it('probes on waking, and gives up sooner than for a heartbeat', async () => {
  const { platform, first } = await connect();
  platform.wake();
  expect(first.sentOf('ping')).toHaveLength(1);
  await platform.advance(PROBE_MS + 300);
  expect(platform.sockets).toHaveLength(2);
});

it('backs off to a few seconds, and tries at once on waking', async () => {
  const { platform } = await connect();
  const pauses = [];
  for (let attempt = 0; attempt < 7; attempt++) {
    const { socket } = platform;
    const start = platform.now();
    await socket.drop();
    while (platform.socket === socket) await platform.advance(25);
    pauses.push(platform.now() - start);
  }
  expect(pauses).toEqual([225, 450, 900, 1800, 3600, 3750, 3750]);
  await platform.socket.drop();
  platform.wake();
  expect(platform.sockets).toHaveLength(9);
});

it('gives up on a socket that never opens', async () => {
  const { platform, first } = await connect();
  await first.drop();
  await platform.advance(PATIENCE_MS + 1000);
  expect(platform.sockets.map((socket) => socket.closed)).toEqual([true, true, false]);
});

it('matches replies to requests, and fails those that a break cuts off', async () => {
  const { connection, first } = await connect();
  const outcomes = Promise.allSettled(['a', 'b', 'c'].map((type) => connection.request({ type })));
  await first.tell({ type: 'error', id: 2, code: 'stale' }, { type: 'ok', id: 1 });
  await first.drop();
  expect((await outcomes).map((outcome: any) => outcome.reason?.code)).toEqual([
    undefined,
    'stale',
    'offline',
  ]);
});

it('leaves nothing running once closed', async () => {
  const { platform, connection, first } = await connect();
  connection.close();
  platform.wake();
  await first.drop();
  expect([platform.timerCount, platform.sockets.length]).toEqual([0, 1]);
});
