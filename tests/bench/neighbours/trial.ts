// One load beside the bystander, on a fresh server with its default limits and a cap on its memory.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Server } from '../../support/server';
import { patiently } from '../../support/waiting';
import { BEHIND_PROXY } from '../load/caller';
import { memoryKib } from '../load/usage';
import type { Waits } from './bystander';
import type { Load, Outcome } from './scene';

export const CAP_BYTES = 512e6;
const LOAD_PATIENCE_S = 90;
/** What a load leaves behind, such as its sockets' closing, is part of it. */
const AFTERMATH_MS = 300;

export interface Trial {
  waits: Waits;
  outcome: Outcome;
  seconds: number;
  peakMib: number;
  /** Why the server is gone, if it is. */
  death?: string;
}

/** A dead process has no figures, so they are read as it goes. Gives a function that ends this. */
function watchMemory(pid: number): () => number {
  let peakKib = 0;
  const read = () => {
    try {
      peakKib = memoryKib(pid).peak || peakKib;
    } catch (error) {
      if (!['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code!)) throw error;
    }
  };
  const timer = setInterval(read, 20).unref();
  return () => {
    clearInterval(timer);
    read();
    return peakKib / 1024;
  };
}

export async function runTrial<Facts>(load: Load<Facts>, data: string, facts: Facts): Promise<Trial> {
  const server = await Server.start({ data, rateLimits: true, flags: BEHIND_PROXY });
  execFileSync('prlimit', ['--pid', String(server.pid), `--data=${CAP_BYTES}`]);
  const peakMib = watchMemory(server.pid);
  const bystander = fork(fileURLToPath(new URL('bystander.ts', import.meta.url)), [String(server.port)]);
  try {
    await patiently(once(bystander, 'message'), () => 'the bystander to sit down');
    const told = once(bystander, 'message');
    const started = performance.now();
    const late = { text: `not over after ${LOAD_PATIENCE_S} s`, wrong: true };
    const outcome = await Promise.race([
      load.run(server, facts).catch((error) => ({ text: `failed: ${error.message}`, wrong: true })),
      sleep(LOAD_PATIENCE_S * 1000, late, { ref: false }),
    ]);
    const seconds = (performance.now() - started) / 1000;
    await sleep(AFTERMATH_MS);
    bystander.send('stop');
    const waits = await patiently(told, () => "the bystander's answers").then(
      ([message]) => message as Waits,
      (error) => ({ failures: [error.message] }),
    );
    const trial = { waits, outcome, seconds, peakMib: peakMib() };
    if ((await server.terminate()) === 0) return trial;
    const death = await server.stop().then(
      () => `it exited: ${server.log}`,
      (error) => error.message,
    );
    return { ...trial, death };
  } finally {
    bystander.kill();
    await server.kill();
  }
}
