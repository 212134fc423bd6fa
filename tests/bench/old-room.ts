// How long a room takes to come back from the store, with ten games behind it and with very many.
import { Server } from '../support/server';
import { median, quantile, timed } from './figures';
import { Caller } from './load/caller';
import { ageRoom } from './load/history';
import { readOptions } from './options';
import { printMachine, printTable, verdict, written } from './report';
import { onDisk, prepareStore } from './store-folder';

const FEW_GAMES = 10;
const RATIO_LIMIT = 2;

const { games, loads } = readOptions('scripts/bench old-room', { games: 100_000, loads: 101 });

async function timeLoad(caller: Caller, room: string, age: number): Promise<number> {
  let state = '';
  const ms = await timed(async () => (state = await caller.text(`/api/rooms/${room}`)));
  const [first, second] = JSON.parse(state).score.wins;
  if (first + second !== age)
    throw new Error(`room ${room} came back with ${first + second} of ${age} games`);
  return ms;
}

printMachine();
await onDisk(async (data) => {
  const [opener, young, old] = await prepareStore(data, async (port) => [
    await ageRoom(port, FEW_GAMES),
    await ageRoom(port, FEW_GAMES),
    await ageRoom(port, games),
  ]);
  const rooms = [
    { age: FEW_GAMES, code: young },
    { age: games, code: old },
  ].map((room) => ({ ...room, cold: [] as number[], warm: [] as number[] }));
  const server = await Server.start({ data });
  try {
    const caller = new Caller(server.port);
    for (let load = 0; load < loads; load++) {
      await server.terminate();
      await server.restart();
      if ((await server.api.metric('gomoku_rooms')) !== 0)
        throw new Error('a room is in memory at the start');
      // A server's first load also pays for the connection and for preparing statements.
      await timeLoad(caller, opener, FEW_GAMES);
      for (const { age, code, cold, warm } of load % 2 ? [...rooms].reverse() : rooms) {
        cold.push(await timeLoad(caller, code, age));
        warm.push(await timeLoad(caller, code, age));
      }
    }
    printTable(`${loads} loads of each room, in turn, each on a server that has just started`, [
      ['Games behind it', 'Median ms', '90th percentile ms', 'Median once in memory, ms'],
      ...rooms.map(({ age, cold, warm }) => [age, median(cold), quantile(cold, 0.9), median(warm)]),
    ]);
    const ratio = median(rooms[1].cold) / median(rooms[0].cold);
    console.log(
      `\nRatio of the medians: ${written(ratio)}; under ${RATIO_LIMIT}: ${verdict(ratio < RATIO_LIMIT)}`,
    );
  } finally {
    await server.stop();
  }
});
