// Takes from a running server what it needs, and gives it back. Nothing here needs root.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ownFolder } from '../support/fixtures';
import type { Server } from '../support/server';

/** Lowers a soft limit, and gives the function that restores it. */
export function lowerLimit(server: Server, resource: 'fsize' | 'nofile', value: number): () => void {
  const prlimit = (...args: string[]) =>
    execFileSync('prlimit', ['--pid', String(server.pid), ...args], { encoding: 'utf8' }).trim();
  const before = prlimit(`--${resource}`, '--output=SOFT', '--noheadings');
  prlimit(`--${resource}=${value}:`);
  return () => void prlimit(`--${resource}=${before}:`);
}

/** Takes the database's write lock, so that every commit waits, and gives the function that lets it go. */
export async function stallStore(server: Server): Promise<() => void> {
  const holder = spawn('sqlite3', ['-bail', '-cmd', '.timeout 10000', join(server.data, 'gomoku.db')]);
  const release = () => void holder.stdin.end();
  onTestFinished(release);
  holder.stdin.write("BEGIN IMMEDIATE;\nSELECT 'locked';\n");
  await once(holder.stdout, 'data');
  return release;
}

/**
 * Shifts the system clock by the days that the link $CLOCK_SHIFT names. libfaketime will not do: it also
 * shifts timers on the monotonic clock, and leaves a semaphore behind when its process is killed.
 */
const SHIFTED_CLOCK = `
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
int clock_gettime(clockid_t clock, struct timespec* time) {
  char days[16] = "";
  const int status = syscall(SYS_clock_gettime, clock, time);
  if (clock == CLOCK_REALTIME) syscall(SYS_readlinkat, 0, getenv("CLOCK_SHIFT"), days, sizeof days - 1);
  time->tv_sec += atol(days) * 86400;
  return status;
}`;

/** A server started with `env` sees the system clock `shift` days off, and the monotonic clock as it is. */
export function fakeSystemClock() {
  const folder = ownFolder();
  const [link, library] = [join(folder, 'shift'), join(folder, 'clock.so')];
  execFileSync('gcc', ['-shared', '-fPIC', '-x', 'c', '-o', library, '-'], { input: SHIFTED_CLOCK });
  const shift = (days: number) => {
    symlinkSync(String(days), `${link}.next`);
    renameSync(`${link}.next`, link);
  };
  return { env: { LD_PRELOAD: library, CLOCK_SHIFT: link }, shift };
}
