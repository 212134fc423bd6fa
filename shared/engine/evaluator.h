// Runs the network on a grid: how good the position is, and how likely each move is to be the best.
#pragma once

#include "engine/kernels.h"

namespace gomoku::engine {

/// Which of `Weights::nearness` applies to `cell` after a move on `earlier`, which may be `kNoCell`.
int offset_class(Cell cell, Cell earlier);

class Evaluator {
 public:
  /// `weights` must outlive the evaluator.
  Evaluator(const Weights& weights, Kernels kernels);

  /// Call after each `Grid::load`. Later moves are caught up with when they are needed.
  void reset(const Grid& grid);

  /// The score for the side to move.
  int evaluate(const Grid& grid);

  /// Writes each move's log-odds, in 256ths and up to a common constant.
  void rate_moves(const Grid& grid, const CellList& moves, std::int32_t* ratings);

 private:
  struct Frame {
    Features sums;
    std::array<std::int16_t, kHidden> hidden;
    /// The positions for which `sums` and `hidden` hold.
    std::uint64_t sums_key;
    std::uint64_t hidden_key;
  };

  const Head& head_for(const Grid& grid) const { return weights_.heads[head_of(grid.rule(), grid.side())]; }
  const Frame& catch_up(const Grid& grid);

  LineFeatures lines_{};
  std::array<Frame, kMaxPly + 1> frames_{};
  const Weights& weights_;
  Kernels kernels_;
};

}  // namespace gomoku::engine
