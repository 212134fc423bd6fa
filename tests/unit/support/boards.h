// Points and boards written as text, for tests.
#pragma once

#include <initializer_list>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "rules/board.h"

namespace gomoku::rules {

inline std::ostream& operator<<(std::ostream& out, Point at) { return out << to_string(at); }

}  // namespace gomoku::rules

namespace gomoku::support {

inline rules::Point point(std::string_view name) { return rules::parse_point(name).value(); }

/// `h8 i9 pass`
inline std::vector<rules::Point> points(std::string_view names) {
  std::vector<rules::Point> found;
  std::istringstream words{std::string(names)};
  for (std::string word; words >> word;) found.push_back(point(word));
  return found;
}

inline rules::Board board_with(std::string_view black, std::string_view white = "", int size = 15) {
  rules::Board board(size);
  for (const rules::Point at : points(black)) board.place(at, rules::Color::black);
  for (const rules::Point at : points(white)) board.place(at, rules::Color::white);
  return board;
}

struct Diagram {
  rules::Board board;
  /// The empty point drawn as `*`.
  rules::Point marked;
};

/// Rows from the top, with `X` for black, `O` for white and `.` for empty. The drawing's bottom left
/// lands on `corner`.
inline Diagram diagram(std::initializer_list<std::string_view> rows, std::string_view corner = "c3",
                       int size = 15) {
  Diagram drawn{rules::Board(size), rules::kPass};
  const rules::Point origin = point(corner);
  int row = origin.row + static_cast<int>(rows.size());
  for (const std::string_view cells : rows) {
    --row;
    int offset = 0;
    for (const char cell : cells) {
      if (cell == ' ') continue;
      const rules::Point at{origin.column + offset++, row};
      if (cell == 'X') drawn.board.place(at, rules::Color::black);
      if (cell == 'O') drawn.board.place(at, rules::Color::white);
      if (cell == '*') drawn.marked = at;
    }
  }
  return drawn;
}

/// For failure messages.
inline std::string drawing_of(const rules::Board& board, rules::Point marked = rules::kPass) {
  std::string text = "\n";
  for (int row = board.size() - 1; row >= 0; --row) {
    for (int column = 0; column < board.size(); ++column) {
      const rules::Point at{column, row};
      text += at == marked                           ? "* "
              : board.is_empty(at)                   ? ". "
              : board.holds(at, rules::Color::black) ? "X "
                                                     : "O ";
    }
    text += '\n';
  }
  return text;
}

}  // namespace gomoku::support
