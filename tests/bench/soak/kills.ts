// The long form of the kills in tests/system/crashes.test.ts. `scripts/bench kills` runs it.
import { randomInt } from 'node:crypto';
import { Server } from '../../support/server';
import { readOptions } from '../options';
import { killRepeatedly } from './killing';

const options = readOptions('scripts/bench kills', { kills: 200, tables: 32, seed: randomInt(1, 2 ** 31) });
console.log(`${options.kills} kills beside ${options.tables} rated games, with --seed ${options.seed}`);

const server = await Server.start();
try {
  const risked = await killRepeatedly(server, { ...options, longestLifeMs: 800 }, (count) => {
    if (count % 20 === 0) console.log(`${count} kills`);
  });
  console.log(
    `Nothing was lost or doubled in ${options.kills} kills, and ${risked.startUpKills} more at start-up.\n` +
      `Checked: ${risked.games} finished games of ${risked.moves} moves, and ${risked.guests} new guests.\n` +
      `Of the moves that a kill left unanswered, ${risked.unansweredAndStored} had been stored and ` +
      `${risked.unansweredAndNotStored} had not. Each was sent again, and counted once.`,
  );
} finally {
  await server.stop();
}
