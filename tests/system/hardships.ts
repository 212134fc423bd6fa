// Takes from a running server what it needs, and gives it back. Nothing here needs root.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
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
 * libfaketime shifts an absolute timerfd deadline by its offset even if the timer is on the monotonic clock,
 * which a real jump does not. Loaded ahead of it, this hands the call to the kernel as it is.
 */
const UNFAKED_TIMERS = `
#include <sys/syscall.h>
#include <unistd.h>
int timerfd_settime(int timer, int flags, const void* next, void* last) {
  return syscall(SYS_timerfd_settime, timer, flags, next, last);
}`;

/** A server started with `env` sees the system clock `shift` days off, and the monotonic clock as it is. */
export function fakeSystemClock() {
  const folder = ownFolder();
  const [offset, timers] = [join(folder, 'offset'), join(folder, 'timers.so')];
  execFileSync('gcc', ['-shared', '-fPIC', '-x', 'c', '-o', timers, '-'], { input: UNFAKED_TIMERS });
  const library = execFileSync('faketime', ['-m', 'now', 'printenv', 'LD_PRELOAD'], { encoding: 'utf8' });
  const shift = (days: number) => {
    writeFileSync(`${offset}.next`, `${days < 0 ? '' : '+'}${days}d`);
    renameSync(`${offset}.next`, offset);
  };
  shift(0);
  const env = {
    LD_PRELOAD: `${timers} ${library.trim()}`,
    FAKETIME_TIMESTAMP_FILE: offset,
    FAKETIME_NO_CACHE: '1',
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
  };
  return { env, shift };
}
