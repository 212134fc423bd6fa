#include "rules/win.h"

namespace gomoku::rules {
namespace {

bool overline_wins(Rule rule, Color color) {
  return rule == Rule::freestyle || rule == Rule::caro || (rule == Rule::renju && color == Color::white);
}

}  // namespace

Line winning_line(const Board& board, Rule rule, Point at, Color color) {
  for (const Direction direction : kDirections) {
    const int behind = board.run(at, direction, -1, color);
    const int ahead = board.run(at, direction, 1, color);
    const int length = behind + 1 + ahead;
    if (length < 5 || (length > 5 && !overline_wins(rule, color))) continue;
    const bool shut_in = board.holds(step(at, direction, -behind - 1), other(color)) &&
                         board.holds(step(at, direction, ahead + 1), other(color));
    if (length == 5 && shut_in && (rule == Rule::caro || rule == Rule::caro_exact)) continue;
    Line line;
    for (int i = -behind; i <= ahead; ++i) line.push_back(step(at, direction, i));
    return line;
  }
  return {};
}

}  // namespace gomoku::rules
