// Gives a room or a player a long past, by playing it on a server whose rate limits are lifted.
import { Client } from './client';
import { type Booking, gomoku } from './dialect';

/**
 * Plays `games` games of these moves in a new room. Whoever makes the last move resigns, and asks for the
 * rematch without waiting. The room is left with its last game ended.
 */
export async function playMatch(port: number, { room, tokens }: Booking, games: number, points: string[]) {
  const { length } = points;
  const seats = [await Client.join(gomoku, port, room, tokens[0])];
  seats.push(await Client.join(gomoku, port, room, tokens[1]));
  const rematch = { type: 'offer', what: 'rematch' };
  for (let game = 1; game <= games; game++) {
    const mover = (move: number) => seats[(game - 1 + move) % 2];
    for (let move = 0; move < length; move++) {
      const client = mover(move);
      await client.until(() => client.game === game && client.playing && client.moves === move);
      client.send({ type: 'move', seq: client.seq, at: points[move] });
    }
    const [loser, winner] = [mover(length - 1), mover(length)];
    if (game < games) {
      loser.send({ type: 'resign' });
      await loser.request(rematch);
      winner.send(rematch);
    } else {
      await loser.request({ type: 'resign' });
    }
  }
  for (const client of seats) client.drop();
}

/** A new room with this many of the shortest games that count behind it: a move each, and a resignation. */
export async function ageRoom(port: number, games: number): Promise<string> {
  const booking = await gomoku.book(port, { size: 15 });
  await playMatch(port, booking, games, ['h8', 'i9']);
  return booking.room;
}
