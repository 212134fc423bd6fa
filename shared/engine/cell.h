// The search's compact names for points and lists of points.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/board.h"

namespace gomoku::engine {

/// `row * kStride + column`.
using Cell = int;

inline constexpr int kStride = 32;
inline constexpr int kCells = rules::kMaxSize * kStride;
/// The last column of the last row, which no board reaches.
inline constexpr Cell kNoCell = kCells - 1;
/// For numbers that hold a cell in their low bits.
inline constexpr int kCellBits = std::bit_width(unsigned{kNoCell});
inline constexpr int kCellMask = (1 << kCellBits) - 1;
/// One step along each of `rules::kDirections`.
inline constexpr std::array<int, 4> kSteps{1, kStride, kStride + 1, 1 - kStride};

constexpr int column_of(Cell cell) { return cell & (kStride - 1); }
constexpr int row_of(Cell cell) { return cell >> 5; }
constexpr Cell cell_of(rules::Point at) { return at.row * kStride + at.column; }
constexpr rules::Point point_of(Cell cell) { return {column_of(cell), row_of(cell)}; }

/// Room for every point, without allocation.
class CellList {
 public:
  static constexpr int kCapacity = rules::kMaxSize * rules::kMaxSize;

  void add(Cell cell) { cells_[size_++] = static_cast<std::int16_t>(cell); }
  void clear() { size_ = 0; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Cell operator[](int index) const { return cells_[index]; }
  const std::int16_t* begin() const { return cells_.data(); }
  const std::int16_t* end() const { return cells_.data() + size_; }

  template <class Test>
  void keep_if(Test test) {
    const int count = size_;
    size_ = 0;
    for (int i = 0; i < count; ++i) {
      if (test(cells_[i])) add(cells_[i]);
    }
  }

 private:
  std::array<std::int16_t, kCapacity> cells_;
  int size_ = 0;
};

}  // namespace gomoku::engine
