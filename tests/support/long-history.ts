// Rooms and players with much behind them.
import type { Player } from './api';
import { Table } from './table';
import { times } from './times';

/** More than a room has between two snapshots. */
const EVENTS = 300;
/** Fewer than a socket may have waiting. */
const AT_ONCE = 50;

/** Adds events that change nothing in the end, until the room has had a new snapshot. */
export async function passSnapshot(table: Table): Promise<void> {
  for (let sent = 0; sent < EVENTS; sent += AT_ONCE)
    await times(AT_ONCE, (index) => table.a.act({ type: 'set_chat', open: index % 2 === 1 }));
  await table.sync();
}

/** Adds games with no move to two players' histories, ten for each round. */
export async function resignMany(host: Player, guest: Player, rounds: number): Promise<void> {
  await times(10, async () => {
    const { a, b } = await Table.open(host, {}, { host, guest });
    for (let round = 0; round < rounds; round++) {
      await a.resign();
      await a.offer('rematch');
      await b.answer('rematch');
    }
  });
}
