// Plays two players against each other from level openings, each opening with both colours.
#pragma once

#include "lab/player.h"
#include "lab/tally.h"

namespace gomoku::lab {

struct Match {
  rules::Rule rule = rules::Rule::freestyle;
  int size = 15;
  /// Rounded up to an even number.
  int games = 200;
  std::uint64_t seed = 1;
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

}  // namespace gomoku::lab
