// What the contract is tested on: one server on SQLite or, with GOMOKU_TEST_NODES=2, that many nodes on
// PostgreSQL, which take the requests and sockets in turn.
import { sharedCluster, sharedPostgres, sharedServer } from '../support/fixtures';
import type { ServerOptions } from '../support/server';

export function sharedSubject(options: ServerOptions = {}) {
  const nodes = Number(process.env.GOMOKU_TEST_NODES);
  if (!nodes) return sharedServer(options);
  const cluster = sharedCluster(sharedPostgres(), nodes, options);
  // The tests take a pong to mean that nothing more is on its way, which holds only within one node.
  cluster.lagMs = 50;
  return cluster;
}
