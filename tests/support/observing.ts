// What the server shows of players, rooms and time, for tests to compare and to wait on.
import type { Api } from './api';
import type { Table } from './table';
import { eventually } from './waiting';

export const NO_RESULTS = { wins: 0, losses: 0, draws: 0, rated: {}, opponents: [] };

/** All that results add up to. `rated` has the rating and the count of games, by rule. */
export async function resultsOf(api: Api, { id }: { id: string }) {
  const { wins, losses, draws, ratings } = await api.get(`/api/players/${id}`);
  const { opponents } = await api.get(`/api/players/${id}/opponents`);
  const rated = Object.entries<any>(ratings).map(([rule, { rating, games }]) => [rule, { rating, games }]);
  return { wins, losses, draws, rated: Object.fromEntries(rated), opponents };
}

export const lobbyOf = (api: Api) => api.all('/api/rooms?limit=100', 'rooms');
export const codesOf = (listings: { room: string }[]) => listings.map(({ room }) => room);

/** Waits until the server itself has counted a seat's player as absent for this long. */
export async function absence(api: Api, room: string, seat: number, ms = 0): Promise<void> {
  const isLongEnough = async () => {
    const onlooker = await api.watch(room);
    const { away_ms } = await onlooker.next('presence');
    await onlooker.close();
    return away_ms[seat] !== null && away_ms[seat] >= ms;
  };
  await eventually(isLongEnough, () => `seat ${seat} to be away for ${ms} ms`);
}

export const clocksOf = async ({ guest, room }: Table): Promise<number[]> =>
  (await guest.get(`/api/rooms/${room}`)).game.clocks;

/** Waits until the server itself has counted this much more off the running clock. */
export async function think(table: Table, ms: number): Promise<void> {
  const { turn } = table.a.game;
  const before = (await clocksOf(table))[turn];
  await eventually(
    async () => (await clocksOf(table))[turn] < before - ms,
    () => `the clock to run for ${ms} ms`,
  );
}
