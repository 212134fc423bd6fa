// Rooms whose people are on different nodes.
import type { RoomSocket } from '../../support/room-socket';
import type { Server } from '../../support/server';
import type { Message } from '../../support/socket';
import { Table } from '../../support/table';

/** The host, who is black, is on the first node, and the guest on the second. */
export async function splitTable([first, second]: Server[], settings: object = {}): Promise<Table> {
  const players = { host: await first.api.guest('小明'), guest: await second.api.guest('Ana') };
  return Table.open(first.api, settings, players);
}

/** Waits until the newest `presence` is one that fits. */
export function presence(socket: RoomSocket, fits: (presence: Message) => boolean): Promise<Message> {
  return socket.until(() => {
    const newest = socket.received('presence').at(-1);
    return newest && fits(newest) ? newest : undefined;
  }, `presence with ${fits}`);
}

export const allPresent = ({ away_ms }: Message) => away_ms.every((ms: number | null) => ms === null);
export const guestAway = ({ away_ms }: Message) => away_ms[0] === null && away_ms[1] !== null;

export async function seek(node: Server, rule: string) {
  const [player, lobby] = [await node.api.guest(), await node.api.lobby()];
  await lobby.act({ type: 'seek', token: player.token, rule });
  return { player, lobby };
}

/** A Prometheus sample, summed over the nodes. */
export async function total(nodes: Server[], metric: string): Promise<number> {
  const values = await Promise.all(nodes.map(({ api }) => api.metric(metric)));
  return values.reduce((sum, value) => sum + value);
}
