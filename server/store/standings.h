// What results add up to: ratings, leaderboards and head-to-head scores.
#pragma once

#include <string>
#include <vector>

#include "rating/glicko.h"
#include "room/summary.h"
#include "store/database.h"

namespace gomoku::store {

inline constexpr int kLongestList = 100;

struct Standing {
  rating::Rating rating;
  int games = 0;
};

/// A new player's if they have no rated game under `rule`. The deviation has grown with idleness to `now`.
Standing standing_of(Database& db, room::PlayerId player, rules::Rule rule, std::int64_t now);

/// Adds a result to both players' counts and, if it is rated, to their ratings. Fills in the game's
/// rating fields. Call it once, in the transaction that stores the result.
void count_result(Database& db, room::FinishedGame& game);

struct Ranked {
  room::PlayerId id{};
  std::string name;
  Standing standing;
};

/// The best first, with no banned player. With `friends_of`: that player and those they have played.
std::vector<Ranked> leaderboard(Database& db, rules::Rule rule, std::optional<room::PlayerId> friends_of,
                                std::int64_t now);

struct Rival {
  room::PlayerId id{};
  std::string name;
  int wins = 0;
  int losses = 0;
  int draws = 0;
};

/// The most played first, scored from `player`'s side.
std::vector<Rival> rivals_of(Database& db, room::PlayerId player);

}  // namespace gomoku::store
