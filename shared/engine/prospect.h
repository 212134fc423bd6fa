// What a stone on an empty point would make on its four lines together.
#pragma once

#include <array>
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

class ProspectTable {
 public:
  /// With `fouls`, for black in renju.
  explicit ProspectTable(bool fouls);

  Prospect of(Shapes shapes, int side) const {
    Shapes own = (shapes >> (4 - 4 * side)) & 0x0F0F0F0F;
    own |= own >> 4;
    return prospects_[duos_[own & 0xFF] * kDuos + duos_[(own >> 16) & 0xFF]];
  }

 private:
  /// Unordered pairs of the nine kinds of shape that matter here.
  static constexpr int kDuos = 45;

  std::array<std::uint8_t, kShapes * kShapes> duos_{};
  std::array<Prospect, kDuos * kDuos> prospects_{};
};

}  // namespace gomoku::engine
