// The shapes of all the points of a line, remembered by the line's stones: a search meets the same few
// thousand lines again and again.
#pragma once

#include <cstring>

#include "engine/random.h"
#include "engine/shape.h"
#include "engine/vectors.h"
#include "rules/board.h"

namespace gomoku::engine {

/// Two bits a point, with `kReach` points of wall before the first.
using LineStones = std::uint64_t;

class LineCache {
 public:
  /// Forgets all lines unless `table` is the one in use. It must outlive that use.
  void use(const ShapeTable& table);

  /// Sixteen points' bytes as `ShapeTable::both` gives them, from `kReach` points before `place`. A stone or
  /// a wall has 0.
  vectors::Bytes around(LineStones stones, int place) {
    Entry& entry = entries_[stones * kGoldenGamma >> (64 - kIndexBits)];
    if (entry.stones != stones) [[unlikely]]
      fill(entry, stones);
    vectors::Bytes bytes;
    std::memcpy(&bytes, &entry.shapes[place], sizeof bytes);
    return bytes;
  }

 private:
  static constexpr int kIndexBits = 12;

  struct Entry {
    /// No line is 0, since each has walls.
    LineStones stones;
    std::array<std::uint8_t, rules::kMaxSize + sizeof(vectors::Bytes)> shapes;
  };

  void fill(Entry& entry, LineStones stones) const;

  const ShapeTable* table_ = nullptr;
  std::array<Entry, 1 << kIndexBits> entries_{};
};

}  // namespace gomoku::engine
