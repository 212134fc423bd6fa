// Data folders on the project's disk. The system's temporary folder may be in memory, where a commit is free.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, removeFolder } from '../support/programs';
import { Server } from '../support/server';

export function makeStoreFolder(): string {
  mkdirSync(join(projectRoot, 'build'), { recursive: true });
  return mkdtempSync(join(projectRoot, 'build/bench-'));
}

/** Gives the work an empty folder, and removes it afterwards. */
export async function onDisk<T>(work: (data: string) => Promise<T>): Promise<T> {
  const data = makeStoreFolder();
  try {
    return await work(data);
  } finally {
    removeFolder(data);
  }
}

/** The copy is on the disk when this returns, so that no commit has to wait for it. */
export function copyStore(from: string, to: string): void {
  for (const name of readdirSync(from)) {
    copyFileSync(join(from, name), join(to, name));
    execFileSync('sync', [join(to, name)]);
  }
}

/**
 * Fills the folder `data` with what a server stores while `work` uses it. That server has no rate limits, and
 * its store is in memory until it has stopped, so that no commit waits for the disk.
 */
export async function prepareStore<T>(data: string, work: (port: number) => Promise<T>): Promise<T> {
  const draft = mkdtempSync('/dev/shm/gomoku-bench-');
  try {
    const server = await Server.start({ data: draft, flags: ['--commit-interval-ms', '0'] });
    const result = await work(server.port).finally(() => server.terminate());
    copyStore(draft, data);
    return result;
  } finally {
    removeFolder(draft);
  }
}
