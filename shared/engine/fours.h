// The fours-only search: wins in which every move forces its answer.
#pragma once

#include "engine/budget.h"
#include "engine/grid.h"

namespace gomoku::engine {

struct FoursWin {
  /// Until the five; 0 if no win was found.
  int plies = 0;
  Cell first = kNoCell;
};

/// Tries up to `most` fours in a row, each on a line with the one before. Neither side may have a five to
/// play. A win that it finds is certain; it may miss one.
FoursWin find_fours_win(Grid& grid, Budget& budget, int most);

}  // namespace gomoku::engine
