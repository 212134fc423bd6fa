// Fills a new database with made-up history: a player for every 20 games, each with rivals and a rating.
import { runSql } from '../support/database';
import { allPoints } from '../support/points';

const GAMES_PER_PLAYER = 20;
const MODULUS = 2 ** 31 - 1;

/** Real ids are random, so that neighbours in time are strangers in an index. This scatters them likewise. */
const idSql = (number: string) => `((${number}) * 1103515245 % ${MODULUS})`;

/** The public id of the player with this number, from 1. */
export const playerId = (number: number): string => ((number * 1103515245) % MODULUS).toString(36);

/** Gives the number of players. */
export function fillDatabase(data: string, games: number): number {
  const players = games / GAMES_PER_PLAYER;
  const moves = allPoints(15)
    .slice(90, 130)
    .map(({ at }) => at);
  const now = Date.now();
  runSql(
    data,
    `
    PRAGMA cache_size = -500000;
    BEGIN;
    INSERT INTO players (id, name, wins, losses, created_at)
      SELECT ${idSql('value')}, 'Player ' || value, ${GAMES_PER_PLAYER}, ${GAMES_PER_PLAYER}, ${now}
      FROM generate_series(1, ${players});
    INSERT INTO tokens (digest, player) SELECT hex(randomblob(32)), id FROM players;
    INSERT INTO ratings (player, rule, rating, deviation, volatility, games, played_at)
      SELECT id, 'freestyle', 1000 + id % 100003 / 100.0, 80, 0.06, wins + losses, ${now} FROM players;
    INSERT INTO games (id, rule, size, opening, strict, setup_black, setup_white, moves, stand_in_moves, winner,
                       reason, line, started_at, ended_at, black, black_rating, black_change,
                       white, white_rating, white_change)
      SELECT ${idSql('value')}, 'freestyle', 15, 'free', 0, '', '', '${moves.join(' ')}', '', 'black',
             'resign', '', ${now}, ${now}, ${idSql(`1 + value % ${players}`)}, 1500, 10,
             ${idSql(`1 + (value + 1 + (value - 1) / ${players}) % ${players}`)}, 1500, -10
      FROM generate_series(1, ${games});
    INSERT INTO rivals (player, opponent, wins, losses, draws)
      SELECT black, white, 1, 0, 0 FROM games UNION ALL SELECT white, black, 0, 1, 0 FROM games;
    COMMIT;`,
  );
  return players;
}
