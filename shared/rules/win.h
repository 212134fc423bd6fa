// What wins under each rule.
#pragma once

#include <vector>

#include "rules/board.h"

namespace gomoku::rules {

/// `caro_exact` exists only for the engine protocol: no name reads as it, and no room plays it.
enum class Rule : std::uint8_t { freestyle, standard, renju, caro, caro_exact };
BOOST_DESCRIBE_ENUM(Rule, freestyle, standard, renju, caro)

/// Stones along one line, in order.
using Line = std::vector<Point>;

/// The line that a stone of `color` on `at` completes, or an empty one. `at` itself is not read, so the
/// stone may or may not be on the board yet.
Line winning_line(const Board& board, Rule rule, Point at, Color color);

}  // namespace gomoku::rules

/// Both kinds of caro go by one name.
template <>
constexpr std::string_view gomoku::name_of(rules::Rule value) {
  if (value == rules::Rule::caro_exact) value = rules::Rule::caro;
  return kNames<rules::Rule>[static_cast<std::size_t>(value)];
}
