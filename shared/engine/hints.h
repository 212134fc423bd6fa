// What one search has learned so far about moves, and about the network's errors.
#pragma once

#include <algorithm>

#include "engine/grid.h"
#include "engine/tuning.h"

namespace gomoku::engine {

class Hints {
 public:
  Hints() {
    killers_.fill(kNoCell);
    for (auto& replies : replies_) replies.fill(kNoCell);
  }

  /// Adds to the ratings of `moves` for how they have done elsewhere.
  void raise(const Tuning& tuning, const Grid& grid, const CellList& moves, std::int32_t* ratings) const {
    const Cell killer = killers_[grid.ply()];
    const Cell reply = replies_[grid.side()][grid.recent(1)];
    const auto& history = history_[grid.side()];
    for (int i = 0, count = moves.size(); i < count; ++i) {
      ratings[i] += history[moves[i]] + (moves[i] == killer ? tuning.killer_bonus : 0) +
                    (moves[i] == reply ? tuning.reply_bonus : 0);
    }
  }

  /// `cell` was searched at a node of this depth, and did or did not beat the moves before it.
  void note_try(const Tuning& tuning, const Grid& grid, Cell cell, int depth, bool better) {
    const int target = better ? tuning.history_bonus : -tuning.history_bonus / 2;
    approach(history_[grid.side()][cell], target, depth);
  }

  /// `cell` has ended the node.
  void note_refutation(const Grid& grid, Cell cell) {
    killers_[grid.ply()] = replies_[grid.side()][grid.recent(1)] = static_cast<std::int16_t>(cell);
  }

  /// By how much searches have beaten the network's score after the same last move, move before, or both.
  int usual_error(const Grid& grid) const {
    int sum = 0;
    for (const int index : contexts_of(grid)) sum += errors_[grid.side()][index];
    return sum / (kContexts * kErrorOne);
  }

  void note_error(const Grid& grid, int error, int depth) {
    const int target = std::clamp(error, -kMaxError, kMaxError) * kErrorOne;
    for (const int index : contexts_of(grid)) approach(errors_[grid.side()][index], target, depth);
  }

 private:
  static constexpr int kContexts = 3;
  static constexpr int kMaxError = 400;
  static constexpr int kErrorOne = 16;

  static std::array<int, kContexts> contexts_of(const Grid& grid) {
    const Cell last = grid.recent(1);
    const Cell before = grid.recent(2);
    return {last, kCells + before, 2 * kCells + (last * 149 + before) % kCells};
  }

  /// A deeper search moves a running mean further.
  static void approach(std::int16_t& mean, int target, int depth) {
    mean += (target - mean) * std::min(4 + 4 * depth / kPly, 40) / 256;
  }

  /// By ply, the move that last ended a node there.
  std::array<std::int16_t, kMaxPly + 1> killers_;
  /// The rest are for each side. By the other side's move, the answer that last refuted it.
  std::array<std::array<std::int16_t, kCells>, 2> replies_;
  std::array<std::array<std::int16_t, kCells>, 2> history_{};
  std::array<std::array<std::int16_t, std::size_t{kContexts} * kCells>, 2> errors_{};
};

}  // namespace gomoku::engine
