// What a stone on an empty point would make on its four lines together.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/shape.h"

namespace gomoku::engine {

/// In rising order of force.
enum class Prospect : std::uint8_t {
  none,
  foul,  ///< Black's overline or double four in renju. Double threes need the rulebook's judge.
  two,
  blocked_three,  ///< Or two open twos.
  three,
  double_three,
  four,
  four_and_more,  ///< A four with an open two or a blocked three, from which more fours may follow.
  four_three,
  open_four,  ///< Or two fours.
  five,
};

inline constexpr int kProspects = 11;

/// One byte for each direction, as `ShapeTable::both` gives it.
using Shapes = std::uint32_t;

constexpr Shape shape_in(Shapes shapes, int side, int direction) {
  return static_cast<Shape>((shapes >> (8 * direction + 4 - 4 * side)) & 15);
}

/// The same with the shapes of `side` in the high half of each byte.
constexpr Shapes seen_by(int side, Shapes shapes) {
  return side == 0 ? shapes : (shapes & 0x0F0F0F0F) << 4 | (shapes >> 4 & 0x0F0F0F0F);
}

/// The rows of `table` for the four lines of a point, whose `Shapes` are the low bytes of `point`.
template <class Table, class Point>
auto rows_of(Table& table, const Point& point) {
  static_assert(std::endian::native == std::endian::little);
  const auto* lines = reinterpret_cast<const std::uint8_t*>(&point);
  return std::array{&table[lines[0]], &table[lines[1]], &table[lines[2]], &table[lines[3]]};
}

/// Each shape has a weight, spaced so that the sum over a point's four lines tells its prospect. These are
/// black's sum in the high 16 bits and white's in the low 16.
using ShapeSums = std::uint32_t;

class ProspectTable {
 public:
  ProspectTable();

  /// What one line adds, given its byte of `Shapes`.
  static ShapeSums weight(int both);

  /// Black's prospect in the high four bits and white's in the low four.
  std::uint8_t both(ShapeSums sums, bool fouls) const {
    return blacks_[static_cast<int>(fouls)][sums >> 16] | whites_[sums & 0xFFFF];
  }

  static constexpr int kFiveWeight = 3305;

 private:
  using BySum = std::array<std::uint8_t, 4 * kFiveWeight + 1>;

  /// Without fouls, and with them.
  std::array<BySum, 2> blacks_{};
  BySum whites_{};
};

}  // namespace gomoku::engine
