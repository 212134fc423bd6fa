// The crowd, in a process of its own so that its work is not timed as the players' wait. It answers each
// order from its parent once that is done.
import { Client } from '../load/client';
import * as dialects from '../load/dialect';

export type Order =
  | { join: number; dialect: keyof typeof dialects; port: number; room: string }
  | { hear: number }
  | { leave: true };

let crowd: Client[] = [];

/** A `join` gives each spectator's milliseconds until they had the room's state. */
async function obey(order: Order): Promise<number[]> {
  if ('join' in order) {
    const started = performance.now();
    const watch = async () => {
      crowd.push(await Client.join(dialects[order.dialect], order.port, order.room));
      return performance.now() - started;
    };
    return Promise.all(Array.from({ length: order.join }, watch));
  }
  if ('hear' in order) {
    await Promise.all(crowd.map((client) => client.until(() => client.moves === order.hear)));
  } else {
    for (const client of crowd) client.drop();
    crowd = [];
  }
  return [];
}

process.on('message', async (order: Order) => process.send!(await obey(order)));
process.on('disconnect', () => process.exit());
process.send!([]);
