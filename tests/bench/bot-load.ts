// How 200 bot games affect people's games, and how promptly the bots reply.
// Usage: npx tsx tests/bench/bot-load.ts [--games 200] [--level 1..10] [--seconds 10] [--rounds 3]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Api } from '../support/api';
import { RandomPlayer } from '../support/random-player';
import type { RoomSocket } from '../support/room-socket';
import { Server } from '../support/server';
import { Table } from '../support/table';
import { quantile, rounded, timed } from './figures';

const PEOPLES_GAMES = 20;
const PEOPLES_PAUSE_MS = 200;
const RELAY_PAUSE_MS = 1000;
const WARM_UP_MS = 5000;

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { games: text, level: text, seconds: text, rounds: text } });
const {
  games = 200,
  level,
  seconds = 10,
  rounds = 3,
}: Record<string, number | undefined> = Object.fromEntries(
  Object.entries(values).map(([name, value]) => [name, Number(value)]),
);
const chance = new RandomPlayer(1);
let hurried = 0;
const pause = (meanMs: number) => sleep(meanMs / 2 + chance.below(meanMs));

/** Gives the time from sending each move until its acknowledgement. */
async function playAsPeople(api: Api): Promise<number[]> {
  const tables = await Promise.all(Array.from({ length: PEOPLES_GAMES }, () => Table.open(api)));
  const times: number[] = [];
  const end = performance.now() + seconds * 1000;
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < end) {
        await pause(PEOPLES_PAUSE_MS);
        await table.sync();
        if (table.a.game.status === 'ended') await table.agree('rematch');
        const { at } = chance.decide(table.actor);
        times.push(await timed(() => table.actor.move(at)));
      }
      await Promise.all([table.a.close(), table.b.close()]);
    }),
  );
  return times;
}

/**
 * Keeps two bot games going by playing each bot's moves against the other. Random moves would lose at
 * once, and leave the bots only wins that cost nothing to find.
 */
async function relay(api: Api, botLevel: number, replies: number[], stop: AbortSignal): Promise<void> {
  const player = await api.guest();
  await sleep(chance.below(2 * RELAY_PAUSE_MS));
  while (!stop.aborted) {
    const sockets: RoomSocket[] = [
      await player.playBot(botLevel),
      await player.playBot(botLevel, { color: 'white' }),
    ];
    await sockets[1].turnOrEnd();
    for (let [to, from] = sockets; !stop.aborted && from.myTurn; [to, from] = [from, to]) {
      await pause(RELAY_PAUSE_MS);
      await to.move(from.game.moves.at(-1));
      replies.push(await timed(() => to.turnOrEnd()));
    }
    hurried += sockets.flatMap((socket) => socket.received('bot_hurried')).length;
    await Promise.all(sockets.map((socket) => socket.close()));
  }
}

const server = await Server.start();
const { api } = server;
const samples = { alone: [] as number[], beside: [] as number[], replies: [] as number[] };
try {
  for (let round = 0; round < rounds; round++) {
    samples.alone.push(...(await playAsPeople(api)));
    const bots = new AbortController();
    const relays = Array.from({ length: games / 2 }, (_, index) =>
      relay(api, level ?? 1 + (index % 10), samples.replies, bots.signal),
    );
    await sleep(WARM_UP_MS);
    samples.beside.push(...(await playAsPeople(api)));
    bots.abort();
    await Promise.all(relays);
  }
  const summary = (times: number[]) => ({
    count: times.length,
    'median ms': rounded(quantile(times, 0.5)),
    '99th ms': rounded(quantile(times, 0.99)),
    'worst ms': rounded(quantile(times, 1)),
  });
  console.table({
    'acknowledgement, no bots': summary(samples.alone),
    [`acknowledgement, ${games} bot games`]: summary(samples.beside),
    "a bot's reply": summary(samples.replies),
  });
  const cut = await api.metric('gomoku_searches_cut_short_total');
  console.log(`${cut} of ${await api.metric('gomoku_searches_total')} searches were cut short`);
  console.log(`The players were told of ${hurried} hurried moves`);
} finally {
  await server.stop();
}
