// Plays two players against each other from level openings, each opening with both colours.
#pragma once

#include <functional>

#include "lab/player.h"
#include "lab/sprt.h"
#include "lab/tally.h"

namespace gomoku::lab {

struct Match {
  rules::Rule rule = rules::Rule::freestyle;
  int size = 15;
  /// Rounded up to an even number.
  int games = 200;
  std::uint64_t seed = 1;
  /// A game with this many stones counts as drawn. Filling the board takes most of a match's time.
  int draw_at = rules::kMaxSize * rules::kMaxSize;
};

struct Conduct {
  int moves = 0;
  /// Moves that made an open three or a four.
  int threats = 0;
  /// Games lost by a move that the referee refused.
  int illegal = 0;
  double total_ms = 0;
  double longest_ms = 0;
};

struct MatchResult {
  Tally tally;
  std::array<Conduct, 2> conduct;

  std::string summary() const;
};

MatchResult play_match(Player& first, Player& second, const Match& match);

/// Plays until `test` has a verdict or `match.games` games, and calls `progress` after each pair. The pairs
/// that it has already are taken for the match's first, so their openings are not played again; the result
/// leaves them out.
MatchResult play_until_verdict(Player& first, Player& second, const Match& match, Sprt& test,
                               const std::function<void()>& progress);

}  // namespace gomoku::lab
