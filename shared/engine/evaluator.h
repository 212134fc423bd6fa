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

  const Weights& weights() const { return weights_; }
  Kernels kernels() const { return kernels_; }

 private:
  struct Frame {
    Features sums;
    /// The position for which `sums` holds.
    std::uint64_t key;
  };

  /// All that the network makes of one position, short of its outputs.
  struct Reading {
    /// By side.
    std::array<std::array<Channels, CellList::kCapacity>, 2> link_features;
    std::array<CellList, 2> link_cells;
    std::array<std::int16_t, kHidden> hidden;
    std::uint64_t key = 0;
  };

  const Head& head_for(const Grid& grid) const { return weights_.heads[head_of(grid.rule(), grid.side())]; }
  const Features& catch_up(const Grid& grid);
  const Reading& read(const Grid& grid);

  LineFeatures lines_{};
  LinkLines link_lines_{};
  std::array<Frame, kMaxPly + 1> frames_{};
  /// By ply, in a ring: a node's moves are mostly rated before the search is far below it.
  std::array<Reading, 8> readings_;
  std::array<Post, 4 * CellList::kCapacity> posts_;
  LinkFinder finder_;
  const Weights& weights_;
  Kernels kernels_;
};

}  // namespace gomoku::engine
