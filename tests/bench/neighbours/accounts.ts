// Loads on passwords and names.
import { setTimeout as sleep } from 'node:timers/promises';
import { runGomoku } from '../../support/programs';
import { Client } from '../load/client';
import { atOnce, inLanes } from '../load/lanes';
import { BYSTANDER, type Load, callerAt, dialectAt, tally } from './scene';

/** Twelve addresses each make fifteen guesses at the bystander's password. */
export const guessing: Load = {
  async run(server) {
    const guesses = await atOnce(12, (neighbour) =>
      inLanes(15, 1, (guess) =>
        callerAt(server, neighbour).attempt('/api/sessions', {
          name: BYSTANDER.name,
          password: `guess ${guess}`,
        }),
      ),
    );
    return { text: tally(guesses.flat()) };
  },
};

export const signUps: Load = {
  async run(server) {
    const guests = await inLanes(300, 32, () => callerAt(server).guest());
    const replies = await atOnce(guests.length, (index) =>
      guests[index].attempt('/api/accounts', { name: `Member ${index}`, password: 'long enough' }),
    );
    return { text: tally(replies) };
  },
};

const RENAMES = 15_000;
const BANS = 10;
/** The docs promise a second. */
const BAN_PATIENCE_MS = 3000;

/** Ten seated players are banned while one address renames 15,000 times, with 1,000 other games in memory. */
export const renames: Load = {
  async run(server) {
    const seated = await inLanes(1000, 32, async (index) => {
      const dialect = dialectAt(1 + (index % 10));
      const { room, tokens } = await dialect.book(server.port, { size: 15 });
      return { token: tokens[0], client: await Client.join(dialect, server.port, room, tokens[0]) };
    });
    let putOut = 0;
    const ban = async ({ token, client }: (typeof seated)[number]) => {
      const { id } = await callerAt(server, 1, token).json('/api/me');
      const closed = client.until(() => false).catch(() => 'closed');
      const { code, stderr } = await runGomoku(['ban', id, ...server.store]);
      if (code !== 0) return stderr.trim();
      if (await Promise.race([closed, sleep(BAN_PATIENCE_MS)])) putOut++;
      return 'ok';
    };
    const renamers = await atOnce(64, () => callerAt(server).guest());
    const bans: Promise<string>[] = [];
    const replies = await inLanes(RENAMES, renamers.length, (index) => {
      if (index % (RENAMES / BANS) === 0) bans.push(ban(seated[bans.length]).catch(String));
      return renamers[index % renamers.length].attempt('/api/me', { name: `Name ${index}` });
    });
    const banned = tally(await Promise.all(bans));
    for (const { client } of seated) client.drop();
    return { text: `${tally(replies)}; bans: ${banned}, ${putOut} put out`, wrong: putOut < BANS };
  },
};
