// Learns the weights from nothing: rounds of self-play, each beside a fit to the games before it.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "engine/weights.h"

namespace gomoku::lab {

/// The defaults made the committed weights.
struct Training {
  std::uint64_t seed = 1;
  /// A round does not depend on how many follow, so a finished run can be made longer.
  int rounds = 84;
  /// In each round, and for each move. The first rounds have fewer of both.
  int games = 2000;
  int nodes = 1600;
  /// How often the last fit goes over the positions that are kept.
  int passes = 12;
  /// These two change the time taken, and nothing else. No rounds are kept if the folder is empty.
  int threads = 1;
  std::string checkpoints;
};

/// Writes a line to `log` for each round.
engine::Weights train(const Training& plan, std::ostream& log);

}  // namespace gomoku::lab
