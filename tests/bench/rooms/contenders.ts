// Starts each of the servers that the benchmark compares.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { projectRoot, removeFolder } from '../../support/programs';
import { Server } from '../../support/server';
import { patiently } from '../../support/waiting';
import * as dialects from '../load/dialect';
import { makeStoreFolder } from '../store-folder';

export interface Running {
  readonly pid: number;
  readonly port: number;
  /** Kills it and starts it again. Only a server that keeps its games has this. */
  restart?(): Promise<void>;
  stop(): Promise<void>;
}

export interface Contender {
  name: string;
  dialect: dialects.Dialect;
  start(): Promise<Running>;
}

export const gomoku: Contender = {
  name: 'gomoku',
  dialect: dialects.gomoku,
  async start() {
    const data = makeStoreFolder();
    const server = await Server.start({ data });
    return {
      get pid() {
        return server.pid;
      },
      port: server.port,
      restart: () => server.restart(),
      stop: () => server.stop().finally(() => removeFolder(data)),
    };
  },
};

export const socketIo: Contender = {
  name: 'Socket.IO',
  dialect: dialects.socketIo,
  async start() {
    // As plain JavaScript, so that no TypeScript loader adds to its memory.
    const source = readFileSync(new URL('socket-io-server.ts', import.meta.url), 'utf8');
    const { code } = transformSync(source, { loader: 'ts' });
    const child = spawn(process.execPath, ['--input-type=module', '--eval', code], {
      cwd: projectRoot,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    const [port] = await patiently(once(child.stdout, 'data'), () => 'Socket.IO to listen');
    const stop = async () => {
      child.kill('SIGKILL');
      await exited;
    };
    return { pid: child.pid!, port: Number(port), stop };
  },
};

export const contenders = [gomoku, socketIo];

/** Gives the work a fresh server, and stops it afterwards. */
export async function against<T>(contender: Contender, work: (server: Running) => Promise<T>): Promise<T> {
  const server = await contender.start();
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}
