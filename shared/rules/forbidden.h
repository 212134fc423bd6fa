// Renju's forbidden points for black, by the full recursive definition.
#pragma once

#include <optional>
#include <vector>

#include "rules/board.h"
#include "rules/win.h"

namespace gomoku::rules {

BOOST_DEFINE_FIXED_ENUM_CLASS(Foul, std::uint8_t, double_three, double_four, overline)

struct ForbiddenPoint {
  Point at;
  Foul foul;
  /// The stones of each three, four or overline that the move would make, `at` among them.
  std::vector<Line> lines;
};

/// Why black may not play the empty point `at`; nothing if the move is legal or wins.
std::optional<Foul> foul_at(const Board& board, Point at);

/// The same verdict with its evidence.
std::optional<ForbiddenPoint> explain_foul(const Board& board, Point at);

std::vector<ForbiddenPoint> forbidden_points(const Board& board);

}  // namespace gomoku::rules
