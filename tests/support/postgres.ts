// A throw-away PostgreSQL server, run by scripts/postgres. Nothing here needs Vitest.
import { type ChildProcess, execFile, spawn, spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { makeFolder, projectRoot, removeFolder } from './programs';

const script = join(projectRoot, 'scripts/postgres');
const run = promisify(execFile);

/** Runs a script, and gives its rows with `|` between columns. */
export async function psql(url: string, sql: string): Promise<string> {
  const flags = ['--no-psqlrc', '--quiet', '--no-align', '--tuples-only', '--set', 'ON_ERROR_STOP=1'];
  const running = run('psql', [...flags, url], { env: { ...process.env, PGCLIENTENCODING: 'UTF8' } });
  running.child.stdin!.on('error', () => {}).end(sql);
  return (await running).stdout.trim();
}

function parentOf(pid: number): number | undefined {
  try {
    return Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  } catch {
    return undefined;
  }
}

export class Postgres {
  /** A superuser's, for the database `postgres`. */
  url = '';
  private folder = '';
  private guard: ChildProcess | undefined;
  private databases = 0;
  private frozen: number[] = [];

  /** Starts the server, or starts it again on the same port and data. */
  async start(): Promise<this> {
    if (!this.folder) {
      this.folder = makeFolder();
      this.removeWithUs();
    }
    this.url = (await run(script, ['start', this.folder])).stdout.trim();
    return this;
  }

  /** `immediate` is as good as a crash. */
  async stop(mode: 'fast' | 'immediate' = 'fast'): Promise<void> {
    await run(script, ['stop', this.folder, mode]);
  }

  /** Gives the URL of a new database: an empty one, or a copy of the one at `original`. */
  async newDatabase(original?: string): Promise<string> {
    const name = `gomoku_${++this.databases}`;
    const template = original ? `TEMPLATE ${new URL(original).pathname.slice(1)}` : '';
    await psql(this.url, `CREATE DATABASE ${name} ${template}`);
    return this.url.replace(/postgres$/, name);
  }

  /** Its processes. The first is the parent of the others. */
  get pids(): number[] {
    const parent = parseInt(readFileSync(join(this.folder, 'data/postmaster.pid'), 'utf8'));
    const everyone = readdirSync('/proc').map(Number);
    return [parent, ...everyone.filter((pid) => parentOf(pid) === parent)];
  }

  /** Connections stay open, and nothing answers them. */
  freeze(): void {
    process.kill(this.pids[0], 'SIGSTOP');
    // A stopped parent neither starts children nor reaps them, so these ids stay true.
    this.frozen = this.pids;
    for (const pid of this.frozen) process.kill(pid, 'SIGSTOP');
  }

  wake(): void {
    for (const pid of this.frozen.splice(0).reverse()) process.kill(pid, 'SIGCONT');
  }

  /** Ends the server for good. */
  remove = (): void => {
    if (!this.folder) return;
    this.wake();
    spawnSync(script, ['stop', this.folder, 'immediate']);
    removeFolder(this.folder);
    this.folder = '';
    this.guard?.kill();
  };

  /** The server would outlive this process. However that ends, its pipe to the guard closes. */
  private removeWithUs(): void {
    const command = ['-c', 'read -r _; "$0" stop "$1" immediate; rm -rf "$1"', script, this.folder];
    this.guard = spawn('sh', command, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
    this.guard.unref();
    (this.guard.stdin as Socket).unref();
  }
}
