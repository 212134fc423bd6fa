// Learns the weights from nothing: rounds of self-play, each followed by a fit to the latest games.
#pragma once

#include <iosfwd>

#include "lab/self_play.h"

namespace gomoku::lab {

/// The defaults made the committed weights.
struct Training {
  std::uint64_t seed = 1;
  int rounds = 30;
  /// In each round.
  int games = 1000;
  /// For each move of the last round; earlier rounds search less.
  int nodes = 1800;
  /// Changes the time taken, and nothing else.
  int threads = 1;
};

/// Writes a line to `log` for each round.
engine::Weights train(const Training& plan, std::ostream& log);

}  // namespace gomoku::lab
