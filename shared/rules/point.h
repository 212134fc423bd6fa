// A crossing of the board, and its name.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::rules {

/// Counted from 0 at the bottom left, so `h8` is {7, 7}. It may lie off any board.
struct Point {
  std::int8_t column = 0;
  std::int8_t row = 0;

  constexpr Point() = default;
  constexpr Point(int x, int y) : column(static_cast<std::int8_t>(x)), row(static_cast<std::int8_t>(y)) {}

  friend constexpr auto operator<=>(const Point&, const Point&) = default;
};

/// The move that places no stone.
inline constexpr Point kPass{-1, -1};

/// Reads `h8` or `pass`: a lower-case letter and a row from 0 to 99. Whether the point is on a board
/// is for the board to say.
std::optional<Point> parse_point(std::string_view text);

std::string to_string(Point point);

}  // namespace gomoku::rules
