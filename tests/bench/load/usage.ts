// What a process has used, as Linux's /proc tells it.
import { readFileSync, readdirSync } from 'node:fs';

/** /proc counts in hundredths of a second, whatever the kernel's own tick. */
const TICK_MS = 10;

/** User and system time of all its threads, and of the children that it has waited for. */
export function cpuMs(pid: number): number {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  // The program's name, in brackets, may hold spaces.
  const times = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 15);
  return times.reduce((sum, ticks) => sum + Number(ticks) * TICK_MS, 0);
}

/** The time that its living threads have run, to the nanosecond: fine enough for a short or light load. */
export function threadCpuMs(pid: number): number {
  const ranNs = (thread: string) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + ranNs(thread) / 1e6, 0);
}

/** Resident KiB. The kernel can take `mapped` back: it is the program's and the database's file pages. */
export function memoryKib(pid: number): { anonymous: number; mapped: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name: string) => Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1]);
  return { anonymous: field('RssAnon'), mapped: field('RssFile') + field('RssShmem'), peak: field('VmHWM') };
}

/** Does the work, and gives with its result the time that passed and each process's CPU time meanwhile. */
export async function metered<T>(pids: number[], work: () => Promise<T>, usedMs = cpuMs) {
  const before = pids.map(usedMs);
  const started = performance.now();
  const result = await work();
  const elapsedMs = performance.now() - started;
  return { result, elapsedMs, cpuMs: pids.map((pid, index) => usedMs(pid) - before[index]) };
}
