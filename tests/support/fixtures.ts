// Ties servers and folders to the life of a Vitest test or file.
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { Cluster } from './cluster';
import { Postgres } from './postgres';
import { makeFolder, removeFolder } from './programs';
import { Server, type ServerOptions } from './server';

/** One server for all the tests of a file or a `describe`. */
export function sharedServer(options: ServerOptions = {}): Server {
  const server = new Server(options);
  beforeAll(() => server.restart());
  afterAll(() => server.stop());
  return server;
}

/** A server for the running test alone. */
export async function ownServer(options: ServerOptions = {}): Promise<Server> {
  const server = await Server.start(options);
  onTestFinished(() => server.stop());
  return server;
}

/** One PostgreSQL server for all the tests of a file. */
export function sharedPostgres(): Postgres {
  const postgres = new Postgres();
  beforeAll(async () => void (await postgres.start()));
  afterAll(postgres.remove);
  return postgres;
}

/** Nodes on a new database, for all the tests of a file or a `describe`. */
export function sharedCluster(postgres: Postgres, size: number, options: ServerOptions = {}): Cluster {
  const cluster = new Cluster(size, options);
  beforeAll(async () => void (await cluster.start(await postgres.newDatabase())));
  afterAll(() => cluster.stop());
  return cluster;
}

/** Nodes on a new database, for the running test alone. */
export async function ownCluster(postgres: Postgres, size: number, options: ServerOptions = {}) {
  const cluster = new Cluster(size, options);
  onTestFinished(() => cluster.stop());
  return cluster.start(await postgres.newDatabase());
}

export function ownFolder(): string {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}
