// wx.createWorker on a real thread, whose script sees `worker` and WXWebAssembly and nothing else.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { strict, type Refuse } from './typings';

/** Where WeChat's typings and its manual disagree, the stand-in can follow either. */
export type Dialect = 'typings' | 'manual';

const THREAD = `
const { parentPort, workerData: { folder, source, wraps } } = require('node:worker_threads');
const instantiate = async (path, imports) => {
  const made = await WebAssembly.instantiate(require('node:fs').readFileSync(folder + '/' + path), imports);
  return wraps ? made.instance : made;
};
const worker = {
  onMessage: (listener) => parentPort.on('message', (message) => listener(wraps ? { message } : message)),
  postMessage: (message) => parentPort.postMessage(message),
};
const context = require('node:vm').createContext({ worker, WXWebAssembly: { instantiate } });
require('node:vm').runInContext('delete globalThis.WebAssembly;' + source, context);
`;

export class Workers {
  started = 0;
  /** Until it is stopped, the worker takes for ever over any request. */
  stalled = false;
  private thread: Worker | null = null;
  private onKilled = () => {};

  constructor(
    private readonly folder: string,
    private readonly dialect: Dialect,
    private readonly refuse: Refuse,
    private readonly guard: (action: () => void) => void,
  ) {}

  create = (path: string) => {
    const { folder, refuse, guard } = this;
    const { workers } = JSON.parse(readFileSync(join(folder, 'game.json'), 'utf8'));
    if (!path.startsWith(`${workers}/`)) refuse(`${path} is outside game.json's workers`);
    if (this.thread) refuse('a second worker');
    const wraps = this.dialect === 'typings';
    const source = readFileSync(join(folder, path), 'utf8');
    const thread = (this.thread = new Worker(THREAD, { eval: true, workerData: { folder, source, wraps } }));
    this.started++;
    thread.on('error', (error) => guard(() => refuse(`the worker threw: ${error}`)));

    const api = {
      postMessage: (message: object) => {
        if (!this.stalled) thread.postMessage(JSON.parse(JSON.stringify(message)));
      },
      onMessage: (listener: any) =>
        void thread.on('message', (message) => guard(() => listener(wraps ? { message } : message))),
      onProcessKilled: (listener: () => void) => void (this.onKilled = listener),
      terminate: () => this.stop(),
    };
    return strict('Worker', api, refuse);
  };

  /** As iOS does when it needs the memory. */
  reclaim(): void {
    void this.thread?.terminate();
    this.guard(this.onKilled);
  }

  stop(): void {
    void this.thread?.terminate();
    this.thread = null;
    this.stalled = false;
  }
}
