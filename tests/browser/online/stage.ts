// A server and a browser for the tests of online play.
import type { RoomSocket } from '../../support/room-socket';
import { place } from '../support/board';
import type { DeviceOptions } from '../support/browser';
import { sharedStage } from '../support/fixtures';
import { roomOf, told, visitAs } from '../support/online';
import type { Page } from 'playwright-core';

export const CHINESE = { locale: 'zh-CN' };

/** Black, on the page, and White each play in a corner, so that the game counts. */
export async function bothMove(page: Page, white: RoomSocket): Promise<void> {
  await place(page, 'a1');
  await white.turnOrEnd();
  await white.move('o15');
  await page.locator('.board[data-moves="a1 o15"]').waitFor();
}

/** A stage, with shortcuts to a game where Ana plays in the browser and Bo over the protocol. */
export function onlineStage() {
  const stage = sharedStage({ flags: ['--match-bot-offer-ms', '1500', '--bot-time-ms', '100'] });
  const { server, open } = stage;

  /** Bo takes the free seat of the room that `page` has made. */
  async function joinBo(page: Page) {
    return (await server.api.guest('Bo')).join(await roomOf(page));
  }

  /** Ana hosts, and is black. */
  async function seated(settings: object = {}, device: DeviceOptions = {}) {
    const [ana, guest] = await Promise.all([server.api.guest('Ana'), server.api.guest('Bo')]);
    const room = await ana.createRoom({ color: 'black', ...settings });
    const page = await visitAs(await open(null, device), ana, `/r/${room}`);
    await told(page, /./);
    const bo = await guest.join(room);
    await page.locator('.board').waitFor();
    return { page, bo, room, ana, guest };
  }
  return { ...stage, joinBo, seated };
}
