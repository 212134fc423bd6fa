// Hands out moves from the most to the least likely, as the network rates them.
#pragma once

#include "engine/evaluator.h"
#include "engine/hints.h"

namespace gomoku::engine {

class MoveOrder {
 public:
  struct Pick {
    Cell cell;
    /// Minus the logarithm of the move's chance to be the best, in 256ths.
    int surprise;
  };

  MoveOrder(const Grid& grid, Evaluator& evaluator, const CellList& moves, const Hints* hints = nullptr,
            const Tuning& tuning = {});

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
