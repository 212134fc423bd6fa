// Mines win-in-N puzzles from games between bots, and proves each.
#pragma once

#include <iosfwd>

#include "lab/openings.h"

namespace gomoku::lab {

struct Puzzle {
  Start start;
  /// The side to move wins with this many moves, and no fewer.
  int win_in;
  /// The moves of both sides, up to the five.
  std::vector<rules::Point> solution;
};

/// `counts[n - 1]` puzzles of each length n, at most one from a game, easiest first.
std::vector<Puzzle> mine_puzzles(const std::vector<int>& counts, std::uint64_t seed);

/// A JSON array with one puzzle a line.
void write_puzzles(std::ostream& out, const std::vector<Puzzle>& puzzles);

}  // namespace gomoku::lab
