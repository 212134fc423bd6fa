// Runs the network on a grid: how good the position is, and how likely each move is to be the best.
#pragma once

#include "engine/kernels.h"
#include "engine/rating_cache.h"

namespace gomoku::engine {

/// Which of `Weights::nearness` applies to `cell` after a move on `earlier`, which may be `kNoCell`.
int offset_class(Cell cell, Cell earlier);

inline constexpr int kDoubtUnit = 16;
inline constexpr int kMaxDoubt = 31;

struct Judgement {
  /// For the side to move.
  int score;
  /// How far a search is likely to move the score: 0 for a usual position, `kDoubtUnit` more for each factor
  /// of e, and within `kMaxDoubt` either way.
  int doubt;
};

class Evaluator {
 public:
  /// `weights` must outlive the evaluator.
  Evaluator(const Weights& weights, Kernels kernels);

  /// Call after each `Grid::load`. Later moves are caught up with when they are needed.
  void reset(const Grid& grid);

  Judgement judge(const Grid& grid);
  /// Call it a little before `judge`, with the position's key.
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&judged_[key % judged_.size()]); }
  int evaluate(const Grid& grid) { return judge(grid).score; }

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
    /// As in a `Web`.
    std::array<Channels, Web::kMaxLinks> link_features;
    std::array<CellList, 2> link_cells;
    std::array<std::int16_t, kHidden> hidden;
    std::uint64_t key = 0;
  };

  /// A position's judgement, and the high bits of its key.
  struct Judged {
    std::uint64_t check : 45;
    std::int64_t score : 13;
    std::int64_t doubt : 6;
  };

  const Head& head_for(const Grid& grid) const { return weights_.heads[head_of(grid.rule(), grid.side())]; }
  const Features& catch_up(const Grid& grid);
  const Reading& read(const Grid& grid);
  Judgement judge_afresh(const Grid& grid);
  void rate_afresh(const Grid& grid, const CellList& moves, std::int32_t* ratings);
  /// By cell, what `Weights::nearness` gives for the move made `back` plies ago.
  const std::int16_t* nearness_to(const Grid& grid, int back) const;

  LineFeatures lines_{};
  LinkWeights link_weights_;
  std::array<Frame, kMaxPly + 1> frames_{};
  /// By ply, in a ring: a node's moves are mostly rated before the search is far below it.
  std::array<Reading, 8> readings_;
  /// Each depth of a search meets many of the last one's leaves again, and the table keeps none of those.
  std::array<Judged, 1 << 15> judged_{};
  RatingCache rated_;
  /// By a cell less an earlier move, plus `kCells`. The last third is for when there was no such move.
  std::array<std::array<std::int16_t, std::size_t{3} * kCells>, 2> nearness_;
  /// By cell; all 0 between calls.
  std::array<std::int32_t, kCells> link_ratings_{};
  Mail mail_;
  LinkFinder finder_;
  const Weights& weights_;
  Kernels kernels_;
};

}  // namespace gomoku::engine
