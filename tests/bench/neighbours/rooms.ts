// Loads that keep rooms busy or in memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { Caller } from '../load/caller';
import { Client } from '../load/client';
import { ageRoom } from '../load/history';
import { atOnce, inLanes } from '../load/lanes';
import { type Load, callerAt, dialectAt, outcomeOf, tally } from './scene';

const DAY_CLOCK = { initial_ms: 86_400_000, increment_ms: 0 };

/** 200 games between two bots, with clocks, are each watched until they begin and then left. */
export const bots: Load = {
  async run(server) {
    const settings = { bot: { level: 3 }, second_bot: { level: 3 }, clock: DAY_CLOCK };
    await inLanes(200, 16, async () => {
      const { room } = await (await callerAt(server).guest()).json('/api/rooms', settings);
      const watcher = await Client.join(dialectAt(), server.port, room);
      await watcher.until(() => watcher.playing);
      watcher.drop();
    });
    // Searches that had begun may still end.
    await sleep(2000);
    const before = await server.api.metric('gomoku_searches_total');
    await sleep(2000);
    const searches = (await server.api.metric('gomoku_searches_total')) - before;
    return { text: `${searches} searches in 2 s with nobody watching`, wrong: searches > 0 };
  },
};

export const oldRoom: Load<{ room: string; games: number }> = {
  past: async (port, { 'old-games': games }) => ({ room: await ageRoom(port, games), games }),
  async run(server, { room, games }) {
    const { game } = await callerAt(server).json(`/api/rooms/${room}`);
    return { text: `came back with ${game.number} games`, wrong: game.number !== games };
  },
};

/**
 * One address starts a game with a day's clock in room after room, and leaves it. It made the rooms earlier,
 * and 9,000 is about as many as it may join twice in a minute.
 */
export const pinning: Load<{ rooms: string[]; tokens: string[] }> = {
  async past(port) {
    const players = await atOnce(2, () => new Caller(port).guest());
    const rooms = await inLanes(9000, 64, () => players[0].json('/api/rooms', { clock: DAY_CLOCK }));
    return { rooms: rooms.map(({ room }) => room), tokens: players.map(({ token }) => token!) };
  },
  async run(server, { rooms, tokens }) {
    const start = async (room: string) => {
      const seats: Client[] = [];
      try {
        for (const token of tokens) seats.push(await Client.join(dialectAt(), server.port, room, token));
        await seats[1].until(() => seats[1].playing);
      } finally {
        for (const client of seats) client.drop();
      }
    };
    const outcomes = await inLanes(rooms.length, 64, (index) => outcomeOf(start(rooms[index])));
    const held = await server.api.metric('gomoku_rooms');
    return { text: `${tally(outcomes)}; ${held} rooms in memory`, wrong: held >= rooms.length };
  },
};
