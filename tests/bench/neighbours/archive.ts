// Loads that read finished games.
import { setTimeout as sleep } from 'node:timers/promises';
import { Caller } from '../load/caller';
import { playMatch } from '../load/history';
import { atOnce, inLanes } from '../load/lanes';
import { type Load, callerAt, dialectAt, tally } from './scene';

const VETERANS_GAMES = 20_000;
const VETERANS_ROOMS = 200;
/** A real game, but for its winning move. */
const GAME = 'h7 i6 j7 g6 i5 h6 f6 j6 k6 l5 k7 l7 g7 i7 k5 l4 k4 k8'.split(' ');

type Veteran = { id: string; token: string };

/** A player with 20,000 games of ten moves. */
async function veteran(port: number): Promise<Veteran> {
  const player = await new Caller(port).guest();
  await atOnce(VETERANS_ROOMS, async () => {
    const { room } = await player.json('/api/rooms', { color: 'black' });
    const rival = await new Caller(port).guest();
    await playMatch(
      port,
      { room, tokens: [player.token!, rival.token!] },
      VETERANS_GAMES / VETERANS_ROOMS,
      GAME.slice(0, 10),
    );
  });
  return { id: (await player.json('/api/me')).id, token: player.token! };
}

export const exporting: Load<Veteran> = {
  past: veteran,
  async run(server, { token }) {
    const caller = callerAt(server, 0, token);
    const replies = await atOnce(60, () => caller.attempt('/api/me/export'));
    const whole = await caller.text('/api/me/export');
    const size = Buffer.byteLength(whole);
    const { length } = JSON.parse(whole).games;
    return {
      text: `${tally(replies)}; ${length} games, ${Math.round(size / 1e6)} MB`,
      wrong:
        length !== VETERANS_GAMES || replies.some(({ outcome, bytes }) => outcome === 'ok' && bytes !== size),
    };
  },
};

/** Ten addresses ask for ten exports each, and read none for five seconds. */
export const unread: Load<Veteran> = {
  past: veteran,
  async run(server, { token }) {
    const replies = await atOnce(100, (index) => callerAt(server, index % 10, token).open('/api/me/export'));
    await sleep(5000);
    for (const reply of replies) reply.destroy();
    return { text: tally(replies.map(({ statusCode }) => `with status ${statusCode}`)) };
  },
};

/** 3,000 pages of 100 games, 500 at a time. */
export const history: Load<Veteran> = {
  past: veteran,
  async run(server, { id }) {
    const path = `/api/players/${id}/games?limit=100`;
    return { text: tally(await inLanes(3000, 500, () => callerAt(server).attempt(path))) };
  },
};

/** Sixty people behind one address ask for the analysis of one game. */
export const analysis: Load = {
  async run(server) {
    const booking = await dialectAt().book(server.port, { size: 15 });
    await playMatch(server.port, booking, 1, GAME);
    const caller = callerAt(server);
    const { game } = await caller.json(`/api/rooms/${booking.room}`);
    const answers = await atOnce(60, async () => {
      const pages = [await caller.json(`/api/games/${game.id}/analysis`)];
      for (let { next } = pages[0]; next !== null; { next } = pages.at(-1)) {
        pages.push(await caller.json(`/api/games/${game.id}/analysis?after=${next}`));
      }
      return JSON.stringify(pages);
    });
    const different = new Set(answers).size;
    const searches = await server.api.metric('gomoku_searches_total');
    return {
      text: `${searches} searches for ${GAME.length} positions; different answers: ${different}`,
      wrong: different > 1 || searches > GAME.length,
    };
  },
};
