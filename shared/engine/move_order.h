// Hands out moves from the most to the least likely, as the network rates them.
#pragma once

#include "engine/evaluator.h"

namespace gomoku::engine {

/// What a search has learned about moves so far.
struct Hints {
  Hints() { killers.fill(kNoCell); }

  /// For each ply, the move that last ended a node there.
  std::array<Cell, kMaxPly + 1> killers;
  /// For each side, added to a move's rating.
  std::array<std::array<std::int16_t, kCells>, 2> history{};
};

class MoveOrder {
 public:
  struct Pick {
    Cell cell;
    /// Minus the logarithm of the move's chance to be the best, in 256ths.
    int surprise;
  };

  MoveOrder(const Grid& grid, Evaluator& evaluator, const CellList& moves, const Hints* hints = nullptr,
            int killer_bonus = 0);

  bool empty() const { return count_ == 0; }
  Pick next();
  /// Drops the moves that are more surprising than this.
  void limit(int surprise);

 private:
  /// The surprise above the cell, so that the least entry is the next move.
  std::array<std::int32_t, CellList::kCapacity> entries_;
  int count_;
};

}  // namespace gomoku::engine
