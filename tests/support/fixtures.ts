// Ties servers and folders to the life of a Vitest test or file.
import { afterAll, beforeAll, onTestFinished } from 'vitest';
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

export function ownFolder(): string {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}
