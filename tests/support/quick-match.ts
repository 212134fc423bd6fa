// Players who find each other by quick match.
import type { Api, Player } from './api';
import type { Socket } from './socket';
import { Table } from './table';

export async function seekAs(player: Player, rule: string): Promise<Socket> {
  const lobby = await player.lobby();
  await lobby.act({ type: 'seek', token: player.token, rule });
  return lobby;
}

/** Gives the room, which nobody has joined, and its players by seat. Nobody else may be seeking this rule. */
export async function pair(players: Player[], rule = 'freestyle') {
  const lobbies = [await seekAs(players[0], rule), await seekAs(players[1], rule)];
  const [{ room }] = await Promise.all(lobbies.map((lobby) => lobby.next('matched')));
  const { seats } = await players[0].get(`/api/rooms/${room}`);
  const [first, second] = seats.map((seat: { id: string }) => players.find(({ id }) => id === seat.id));
  return { room: room as string, first: first as Player, second: second as Player };
}

export const pairGuests = async (api: Api, rule?: string) =>
  pair([await api.guest('小明'), await api.guest('Ana')], rule);

/** A quick match that both players have come to. */
export async function matchedTable(api: Api, rule?: string): Promise<Table> {
  const { room, first, second } = await pairGuests(api, rule);
  return Table.join(room, first, second);
}
