#include "store/standings.h"

#include <algorithm>
#include <cmath>

#include "store/players.h"

#define STANDING "rating, deviation, volatility, games, played_at"

namespace gomoku::store {
namespace {

Standing take_standing(Rows& rows, std::int64_t now) {
  Standing standing;
  std::int64_t played_at = 0;
  rows.into(standing.rating.value, standing.rating.deviation, standing.rating.volatility, standing.games,
            played_at);
  standing.rating = after_idle(standing.rating, room::Millis(std::max<std::int64_t>(now - played_at, 0)));
  return standing;
}

double score_of(rules::Color color, const game::Result& result) {
  if (!result.winner) return rating::kDraw;
  return result.winner == color ? rating::kWin : rating::kLoss;
}

/// A bot or a deleted player has no row, so these statements pass over them.
void count_for(Database& db, PlayerId player, PlayerId opponent, double score) {
  const bool won = score > rating::kDraw;
  const bool lost = score < rating::kDraw;
  const bool drew = !won && !lost;
  db.run("UPDATE players SET wins = wins + ?2, losses = losses + ?3, draws = draws + ?4 WHERE id = ?1",
         player, won, lost, drew);
  db.run(
      "INSERT INTO rivals (player, opponent, wins, losses, draws) "
      "SELECT a.id, b.id, ?3, ?4, ?5 FROM players a, players b WHERE a.id = ?1 AND b.id = ?2 "
      "ON CONFLICT (player, opponent) DO UPDATE "
      "SET wins = rivals.wins + ?3, losses = rivals.losses + ?4, draws = rivals.draws + ?5",
      player, opponent, won, lost, drew);
}

void rate(Database& db, const room::FinishedGame& game, room::Side& side, const Standing& own,
          const Standing& opponent, double score) {
  const rating::Rating after = updated(own.rating, opponent.rating, score);
  side.rating = std::lround(own.rating.value);
  side.rating_change = std::lround(after.value) - *side.rating;
  db.run(
      "INSERT INTO ratings (player, rule, " STANDING
      ") SELECT id, ?2, ?3, ?4, ?5, ?6, ?7 FROM players WHERE id = ?1 ON CONFLICT (player, rule) DO UPDATE "
      "SET rating = ?3, deviation = ?4, volatility = ?5, games = ?6, played_at = ?7",
      side.sitter.player, name_of(game.terms.rule), after.value, after.deviation, after.volatility,
      own.games + 1, game.ended_wall_ms);
}

}  // namespace

Standing standing_of(Database& db, PlayerId player, rules::Rule rule, std::int64_t now) {
  Rows rows =
      db.query("SELECT " STANDING " FROM ratings WHERE player = ?1 AND rule = ?2", player, name_of(rule));
  return rows.next() ? take_standing(rows, now) : Standing{};
}

void count_result(Database& db, room::FinishedGame& game) {
  const PlayerId black = game.black.sitter.player;
  const PlayerId white = game.white.sitter.player;
  const double black_score = score_of(rules::Color::black, game.result);
  const double white_score = score_of(rules::Color::white, game.result);
  count_for(db, black, white, black_score);
  count_for(db, white, black, white_score);
  if (!game.rated) return;
  const Standing black_before = standing_of(db, black, game.terms.rule, game.ended_wall_ms);
  const Standing white_before = standing_of(db, white, game.terms.rule, game.ended_wall_ms);
  rate(db, game, game.black, black_before, white_before, black_score);
  rate(db, game, game.white, white_before, black_before, white_score);
}

std::vector<Ranked> leaderboard(Database& db, rules::Rule rule, std::optional<PlayerId> friends_of,
                                std::int64_t now) {
  // In SQLite, CROSS JOIN fixes the order of the loops: each query starts from its small side.
  Rows rows =
      friends_of
          ? db.query(
                "SELECT id, name, " STANDING
                " FROM (SELECT opponent AS friend FROM rivals WHERE player = ?3 UNION SELECT ?3) friends "
                "CROSS JOIN ratings CROSS JOIN players WHERE player = friend AND id = player "
                "AND rule = ?1 AND banned = 0 ORDER BY rating DESC, player LIMIT ?2",
                name_of(rule), kLongestList, *friends_of)
          : db.query("SELECT id, name, " STANDING
                     " FROM ratings CROSS JOIN players WHERE id = player "
                     "AND rule = ?1 AND banned = 0 ORDER BY rating DESC, player LIMIT ?2",
                     name_of(rule), kLongestList);
  std::vector<Ranked> ranked;
  while (rows.next()) {
    Ranked& entry = ranked.emplace_back();
    rows.into(entry.id, entry.name);
    entry.standing = take_standing(rows, now);
  }
  return ranked;
}

std::vector<Rival> rivals_of(Database& db, PlayerId player) {
  Rows rows = db.query(
      "SELECT id, name, r.wins, r.losses, r.draws FROM rivals r CROSS JOIN players "
      "WHERE id = opponent AND player = ?1 ORDER BY r.wins + r.losses + r.draws DESC, id LIMIT ?2",
      player, kLongestList);
  std::vector<Rival> rivals;
  while (rows.next()) {
    Rival& rival = rivals.emplace_back();
    rows.into(rival.id, rival.name, rival.wins, rival.losses, rival.draws);
  }
  return rivals;
}

}  // namespace gomoku::store
