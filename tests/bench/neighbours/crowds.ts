// Loads in a room with 1,900 spectators, a hundred to an address.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../../support/server';
import { eventually } from '../../support/waiting';
import { Client } from '../load/client';
import type { Dialect } from '../load/dialect';
import { drawnMoves } from '../load/game';
import { playMatch } from '../load/history';
import { inLanes } from '../load/lanes';
import { type Load, callerAt, dialectAt, outcomeOf, tally } from './scene';

const SPECTATORS = 1900;

/** Each spectator counts the messages of one type and keeps the last. None is parsed: there may be millions. */
function gather(server: Server, room: string, type: string) {
  const mark = `"type":"${type}"`;
  return inLanes(SPECTATORS, 32, async (index) => {
    const neighbour = 1 + Math.floor(index / 100);
    const heard = { count: 0, last: '' };
    const decode: Dialect['decode'] = (text) => {
      if (!text.includes(mark)) return JSON.parse(text);
      heard.count++;
      heard.last = text;
    };
    const { token } = await callerAt(server, neighbour).guest();
    const dialect = { ...dialectAt(neighbour), decode };
    return { heard, client: await Client.join(dialect, server.port, room, token, 'spectator') };
  });
}

/** Each says one line, all in the same instant. */
export const chat: Load = {
  async run(server) {
    const { room } = await dialectAt().book(server.port, { size: 15 });
    const crowd = await gather(server, room, 'chat');
    const outcomes = await Promise.all(
      crowd.map(({ client }) => outcomeOf(client.request({ type: 'chat', text: 'What a move that was!' }))),
    );
    const said = outcomes.filter((outcome) => outcome === 'ok').length;
    await eventually(
      () => crowd.every(({ heard }) => heard.count === said),
      () => `everyone to hear ${said} lines`,
    );
    for (const { client } of crowd) client.drop();
    return { text: `${tally(outcomes)}; everyone heard each line` };
  },
};

/** The leader shows 600 boards, by running through a line of 50 moves twelve times. */
export const review: Load = {
  async run(server) {
    const booking = await dialectAt().book(server.port, { size: 15 });
    await playMatch(server.port, booking, 1, ['h8', 'i9']);
    const leader = await Client.join(dialectAt(), server.port, booking.room, booking.tokens[0]);
    const crowd = await gather(server, booking.room, 'review');
    const points = drawnMoves(15);
    let moves: string[] = [];
    for (let line = 0; line < 12; line++) {
      moves = points.slice(line, line + 50);
      for (let shown = 1; shown < moves.length; shown++) {
        leader.send({ type: 'review', moves: moves.slice(0, shown), marks: [] });
      }
      await leader.request({ type: 'review', moves, marks: [] });
      await sleep(200);
    }
    const last = JSON.stringify(moves);
    await eventually(
      () => crowd.every(({ heard }) => heard.last.includes(last)),
      () => 'everyone to see the last board',
    );
    for (const client of [leader, ...crowd.map((each) => each.client)]) client.drop();
    return { text: `a spectator got ${crowd[0].heard.count} boards, and everyone the last` };
  },
};
