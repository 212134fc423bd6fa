// What a stone on an empty point would make along one line, under each rule.
#pragma once

#include <array>
#include <cstdint>

#include "rules/win.h"

namespace gomoku::engine {

/// An open shape becomes the next open shape with one more stone; a blocked one becomes only the next blocked
/// one. Narrow and wide count the points that do so.
enum class Shape : std::uint8_t {
  dead,
  blocked_one,
  narrow_one,
  wide_one,
  blocked_two,
  narrow_two,
  open_two,
  wide_two,
  blocked_three,
  wide_blocked_three,
  open_three,
  wide_three,
  four,
  open_four,  ///< No single stone stops the five.
  five,
  foul,  ///< Black's overline, or two fours on the line, in renju.
};

inline constexpr int kShapes = 16;

constexpr bool is_open_three(Shape shape) { return shape == Shape::open_three || shape == Shape::wide_three; }

/// Eleven points of a line, two bits each, with the point being judged in the middle.
using Window = std::uint32_t;

inline constexpr int kReach = 5;
inline constexpr unsigned kWall = 3;

/// A stone's two bits. Sides are numbered as `rules::Color`; an empty point is 0.
constexpr unsigned stone_bits(int side) { return side + 1; }

class ShapeTable {
 public:
  explicit ShapeTable(rules::Rule rule);

  /// These ignore the middle point, and the bits above the window.
  Shape of(int side, Window window) const {
    return static_cast<Shape>(shapes_[side][indices_of(window) >> (16 - 16 * side) & 0xFFFF]);
  }
  /// Black's shape in the high four bits and white's in the low four.
  std::uint8_t both(Window window) const {
    const std::uint32_t indices = indices_of(window);
    return shapes_[0][indices >> 16] << 4 | shapes_[1][indices & 0xFFFF];
  }

  /// Nothing behind an enemy stone or the edge matters, which leaves this many different half windows.
  static constexpr int kHalves = 94;
  static constexpr unsigned kHalfMask = (1 << 2 * kReach) - 1;

 private:
  std::uint32_t indices_of(Window window) const {
    return low_[window & kHalfMask] + high_[(window >> (2 * kReach + 2)) & kHalfMask];
  }

  /// Each half's share of the index into black's shapes (the high 16 bits) and into white's.
  std::array<std::uint32_t, kHalfMask + 1> low_{};
  std::array<std::uint32_t, kHalfMask + 1> high_{};
  std::array<std::array<std::uint8_t, kHalves * kHalves>, 2> shapes_{};
};

}  // namespace gomoku::engine
