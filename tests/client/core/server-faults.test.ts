// What the client does when the server is damaged, stops its clocks, or hands its players to another node.
import { describe, expect, it } from 'vitest';
import { exportData } from '../../../client-web/src/core/players/account';
import { damageNote } from '../../../client-web/src/core/players/my-games-view';
import type { LiveModel } from '../../../client-web/src/core/room/model';
import { promptOf } from '../../../client-web/src/core/room/prompt-view';
import { claimInMs, remainingMs } from '../../../client-web/src/core/room/roles';
import { fakeApp } from './fake-platform';
import { deviceOf, listening, MEI, myRoom, refusal } from './players';
import { presenceOf, stateOf } from './states';
import { admit, enter, knock } from './visits';

describe('damage', () => {
  const DAMAGED = { type: 'error', code: 'unavailable', fault: 'damaged', message: 'damaged' };

  it('ends a visit when the join is refused for it', async () => {
    const { platform, model } = knock();
    await platform.socket.open();
    await platform.socket.tell({ ...DAMAGED, id: 1 });
    expect([model().failure, platform.timerCount]).toEqual(['damaged', 0]);
  });

  it('ends a visit when only HTTP can tell of it', async () => {
    const { platform, model } = knock();
    platform.routes['GET /api/rooms/482913'] = () => [503, DAMAGED];
    await platform.socket.drop();
    expect([model().failure, platform.timerCount]).toEqual(['damaged', 0]);
  });

  it('is told of a finished game', async () => {
    const { app, platform } = fakeApp();
    platform.routes['GET /api/games/g'] = () => [503, DAMAGED];
    await expect(app.api.game('g')).rejects.toMatchObject({ code: 'damaged_game' });
  });

  it('is named beside the player’s games, from every page', async () => {
    const { app, platform } = deviceOf(MEI, { 'current-room': '111111' });
    const { routes } = platform;
    routes['GET /api/me/rooms'] = () => [200, { rooms: [], damaged_rooms: ['111111'], next: 'n' }];
    routes['GET /api/me/rooms?after=n'] = () => [200, { rooms: [], damaged_rooms: ['222222'], next: null }];
    await app.myGames.refresh();
    expect(damageNote(app.myGames.model.get(), 'en')).toMatch(/rooms 111111, 222222\.$/);
    expect(app.myGames.remembered.get()).toBe('');
  });

  it('is counted beside an export', async () => {
    const { app, platform } = deviceOf(MEI);
    platform.routes['GET /api/me/export'] = () => [200, { games: [], damaged_games: 2 }];
    expect((await exportData(app)).damaged).toBe(2);
  });
});

describe('clocks that the server stops', () => {
  const game = { clocks: [60_000, 60_000] };
  async function stopped() {
    const visit = await enter({ game });
    const { platform, model } = visit;
    await platform.advance(4000);
    await platform.socket.tell({ type: 'clocks', clocks: [61_000, 60_000], running: false });
    const after = (ms: number) =>
      ([0, 1] as const).map((seat) => remainingMs(model(), seat, platform.now() + ms));
    return { ...visit, after };
  }

  it('stand through moves and states, and go on when told, with no word of a gift', async () => {
    const { platform, model, after, events } = await stopped();
    expect(after(3000)).toEqual([61_000, 60_000]);
    expect(promptOf(model() as LiveModel, 'en', 0).detail).toMatch(/stopped the clocks/);
    await platform.socket.tell(stateOf({ game: { clocks: [61_000, 60_000] } }), {
      ...{ type: 'moved', seq: 2, at: 'h8', turn: 1, clocks: [62_000, 60_000] },
    });
    expect(after(3000)).toEqual([62_000, 60_000]);
    await platform.advance(2000);
    await platform.socket.tell({ type: 'clocks', clocks: [62_000, 60_000], running: true });
    expect([after(3000), events]).toEqual([[62_000, 57_000], []]);
  });

  it('go on with a new socket', async () => {
    const { rejoin, after } = await stopped();
    await rejoin({ game });
    expect(after(3000)).toEqual([57_000, 60_000]);
  });

  it('still stand when a pause ends', async () => {
    const { platform, after } = await stopped();
    await platform.socket.tell(stateOf({ game: { ...game, paused: true } }), stateOf({ game }));
    expect(after(3000)).toEqual([60_000, 60_000]);
  });

  it('hold up the wait for a claim', async () => {
    const { platform, model } = await enter({ game });
    const clocks = (running: boolean) => platform.socket.tell({ type: 'clocks', ...game, running });
    await platform.socket.tell(presenceOf([1], 30_000));
    await platform.advance(1000);
    await clocks(false);
    await platform.advance(5000);
    expect(claimInMs(model(), platform.now())).toBe(29_000);
    await clocks(true);
    expect(claimInMs(model(), platform.now() + 1000)).toBe(28_000);
  });
});

describe('a node that steps aside', () => {
  /** When each new socket came, if all are refused for `ms`. */
  async function triesWhileRefused(ms: number, random: number) {
    const visit = await enter();
    const { platform } = visit;
    platform.random = () => random;
    platform.routes['GET /api/rooms/482913'] = refusal('unavailable');
    const start = platform.now();
    const tries: number[] = [];
    for (let code = 1013; platform.now() - start < ms; code = 1006) {
      const { socket } = platform;
      await socket.drop(code);
      while (platform.socket === socket) await platform.advance(5);
      tries.push(platform.now() - start);
    }
    return { ...visit, tries };
  }

  // docker/haproxy.cfg takes a node out within 750 ms.
  it.each([0, 0.3, 0.6, 0.999])('is left within a second, at a jitter of %d', async (random) => {
    const { platform, model, tries } = await triesWhileRefused(750, random);
    expect(tries.at(-1)).toBeLessThanOrEqual(1000);
    await admit(platform, {});
    expect(model().link).toBe('open');
  });

  it('is not hammered when no other takes over', async () => {
    const { tries } = await triesWhileRefused(30_000, 0.5);
    expect(tries.length).toBeLessThan(20);
    expect(tries.at(-1)! - tries.at(-2)!).toBe(3750);
  });

  it('does not leave the list of games failed', async () => {
    const { app, platform } = await listening([myRoom()]);
    const listed = platform.routes['GET /api/me/rooms'];
    platform.routes['GET /api/me/rooms'] = refusal('unavailable');
    await platform.socket.drop(1013);
    await platform.advance(250);
    await platform.socket.open();
    await platform.socket.reply();
    expect(app.myGames.model.get().error).toBe('unavailable');
    platform.routes['GET /api/me/rooms'] = listed;
    await platform.advance(1000);
    expect(app.myGames.model.get().error).toBeNull();
  });
});
