// The real server on loopback, with a data folder of its own or a PostgreSQL database.
import { Api } from './api';
import { type Environment, launch, makeFolder, removeFolder } from './programs';
import { patiently } from './waiting';

export interface ServerOptions {
  /** Added to `gomoku serve`. */
  flags?: string[];
  env?: Environment;
  /** Rate limits are lifted unless this is set. */
  rateLimits?: boolean;
  /** A data folder that stays the caller's to remove. */
  data?: string;
  /** A PostgreSQL URL, used in place of the data folder. */
  database?: string;
}

export class Server {
  port = 0;
  data = '';
  /** A client without a token. It keeps working after a restart. */
  readonly api = new Api(this);
  /** Schema violations that sockets saw, including in messages that no test waited for. */
  readonly violations: Error[] = [];
  private readonly runs: ReturnType<typeof launch>[] = [];

  /** Nothing runs until `restart`. */
  constructor(private options: ServerOptions = {}) {}

  static async start(options: ServerOptions = {}): Promise<Server> {
    const server = new Server(options);
    try {
      await server.restart();
    } catch (error) {
      await server.stop();
      throw error;
    }
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A client without a token at another address, 127.0.0.`host`. */
  from(host: number): Api {
    return new Api({ port: this.port, violations: this.violations, localAddress: `127.0.0.${host}` });
  }

  get pid(): number {
    return this.runs.at(-1)!.child.pid!;
  }

  /** The flags that name its store, for any command. */
  get store(): string[] {
    return this.options.database ? ['--database', this.options.database] : ['--data', this.data];
  }

  /** All that it has printed, through every restart. */
  get log(): string {
    return this.runs.map(({ output }) => output.stdout + output.stderr).join('');
  }

  /** Kills the server if it is running, and starts it on the same port and data. */
  async restart(changes: Omit<ServerOptions, 'data'> = {}): Promise<void> {
    await this.kill();
    this.options = { ...this.options, ...changes };
    if (!this.options.database) this.data ||= this.options.data ?? makeFolder();
    const { flags = [], env, rateLimits } = this.options;
    const place = ['--listen', '127.0.0.1', '--port', String(this.port), ...this.store];
    const run = launch(['serve', ...place, ...(rateLimits ? [] : ['--no-rate-limits']), ...flags], env);
    this.runs.push(run);
    const listening = new Promise<number>((done, fail) => {
      run.child.stdout.on('data', () => {
        const match = /listening on http:\/\/\S+:(\d+)\s/.exec(run.output.stdout);
        if (match) done(Number(match[1]));
      });
      run.exited.then(
        (code) => fail(new Error(`the server exited with ${code}: ${run.output.stderr}`)),
        fail,
      );
    });
    this.port = await patiently(listening, () => `the server to listen; it printed: ${this.log}`);
  }

  async kill(): Promise<void> {
    await this.signal('SIGKILL');
  }

  /** Its connections stay open, and nothing answers them. */
  freeze(): void {
    this.runs.at(-1)!.child.kill('SIGSTOP');
  }

  wake(): void {
    this.runs.at(-1)!.child.kill('SIGCONT');
  }

  /** Sends SIGTERM, and gives the exit code. */
  terminate(): Promise<number | null> {
    return this.signal('SIGTERM');
  }

  /** Ends the server for good. Throws if it had crashed, or if any traffic broke the schemas. */
  async stop(): Promise<void> {
    await this.kill();
    if (this.data && !this.options.data) removeFolder(this.data);
    const crash = this.runs.find(({ child }) => child.signalCode && child.signalCode !== 'SIGKILL');
    if (crash) throw new Error(`the server died of ${crash.child.signalCode}: ${crash.output.stderr}`);
    if (this.violations.length > 0) throw this.violations[0];
  }

  private async signal(name: NodeJS.Signals): Promise<number | null> {
    const run = this.runs.at(-1);
    if (!run) return null;
    run.child.kill(name);
    return patiently(run.exited, () => `the server to exit on ${name}`);
  }
}
