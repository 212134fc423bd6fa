// The real HAProxy with the project's own configuration, on loopback, behind a certificate made for the
// occasion. Nothing here needs Vitest.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { Api, type Endpoint } from '../../support/api';
import { makeFolder, projectRoot, removeFolder } from '../../support/programs';
import type { Server } from '../../support/server';
import { eventually } from '../../support/waiting';

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}

export class Proxy implements Endpoint {
  port = 0;
  ca = '';
  log = '';
  readonly api = new Api(this);
  readonly violations: Error[] = [];
  private folder = '';
  private child: ChildProcess | undefined;

  /** Takes three nodes, which are running. */
  async start(nodes: Server[]): Promise<this> {
    this.folder = makeFolder();
    this.port = await freePort();
    const env = {
      // Debian keeps it off an ordinary user's PATH.
      PATH: [process.env.PATH, '/usr/sbin'].join(delimiter),
      PROXY_BIND: `127.0.0.1:${this.port}`,
      PROXY_CERTIFICATE: this.makeCertificate(),
      ...Object.fromEntries(nodes.map(({ port }, index) => [`PROXY_NODE${index + 1}`, `127.0.0.1:${port}`])),
    };
    const child = spawn('haproxy', ['-db', '-f', join(projectRoot, 'docker/haproxy.cfg')], { env });
    this.child = child;
    process.once('exit', this.stop);
    child.on('error', (error) => (this.log += error.message));
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.log += text));
    const answers = () => this.api.get('/healthz').then(Boolean, () => false);
    await eventually(answers, () => `HAProxy to answer; it printed: ${this.log}`);
    return this;
  }

  /** Waits until it has said that each node which it took out is back. */
  async allNodesUp(): Promise<void> {
    const count = (state: string) => this.log.split(new RegExp(`Server nodes/\\w+ is ${state}`)).length;
    await eventually(
      () => count('UP') === count('DOWN'),
      () => `all nodes to be up; HAProxy printed: ${this.log}`,
    );
  }

  stop = (): void => {
    process.off('exit', this.stop);
    this.child?.kill('SIGKILL');
    if (this.folder) removeFolder(this.folder);
  };

  /** Gives the file that holds it and its key. */
  private makeCertificate(): string {
    const [key, certificate, both] = ['key', 'certificate', 'both'].map((name) =>
      join(this.folder, `${name}.pem`),
    );
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1'.split(' ');
    const subject = ['-subj', '/CN=gomoku', '-addext', 'subjectAltName=IP:127.0.0.1'];
    execFileSync('openssl', [...request, ...subject, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
    this.ca = readFileSync(certificate, 'utf8');
    writeFileSync(both, this.ca + readFileSync(key, 'utf8'));
    return both;
  }
}
