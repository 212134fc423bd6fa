// The latest ratings of moves. Each depth of a search comes back to the last one's positions, and to rate
// their moves again would mean running the whole network.
#pragma once

#include "engine/cell.h"

namespace gomoku::engine {

inline constexpr int kMaxRating = (1 << (31 - kCellBits)) - 1;

class RatingCache {
 public:
  /// False unless just these moves were stored under `key`, not too long ago. It may then write anything.
  bool find(std::uint64_t key, const CellList& moves, std::int32_t* ratings) const {
    const Label& label = labels_[key % labels_.size()];
    const int count = moves.size();
    if (label.key != key || label.count != count || written_ - label.start > kRing) return false;
    const std::int32_t* entries = &ring_[label.start % kRing];
    int strangers = 0;
    for (int i = 0; i < count; ++i) {
      strangers |= (entries[i] & kCellMask) ^ moves[i];
      ratings[i] = entries[i] >> kCellBits;
    }
    return strangers == 0;
  }

  void store(std::uint64_t key, const CellList& moves, const std::int32_t* ratings) {
    const int count = moves.size();
    if (written_ % kRing + count > kRing) written_ += kRing - written_ % kRing;
    labels_[key % labels_.size()] = {key, written_, count};
    std::int32_t* entries = &ring_[written_ % kRing];
    for (int i = 0; i < count; ++i) entries[i] = ratings[i] << kCellBits | moves[i];
    written_ += count;
  }

 private:
  static constexpr std::uint64_t kRing = 1 << 17;

  struct Label {
    std::uint64_t key;
    /// What `written_` was.
    std::uint64_t start;
    int count;
  };

  std::array<Label, 1 << 13> labels_{};
  /// Each is a rating above its cell.
  std::array<std::int32_t, kRing> ring_;
  std::uint64_t written_ = 0;
};

}  // namespace gomoku::engine
