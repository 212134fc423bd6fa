// A slow judge that follows the rules' wording, for the fast one to be held to. It looks at windows of
// five points where the fast one measures runs, and uses `Board` only to hold stones.
#pragma once

#include <algorithm>
#include <set>

#include "rules/forbidden.h"

namespace gomoku::rules::naive {

using Stones = std::set<Point>;

/// Five points in a row, with the point beyond each end.
struct Window {
  Point start;
  int dx;
  int dy;

  Point operator[](int i) const { return {start.column + i * dx, start.row + i * dy}; }

  Stones stones(const Board& board, Color color) const {
    Stones found;
    for (int i = 0; i < 5; ++i) {
      if (board.holds((*this)[i], color)) found.insert((*this)[i]);
    }
    return found;
  }

  int count(const Board& board, Color color) const {
    int found = 0;
    for (int i = 0; i < 5; ++i) found += board.holds((*this)[i], color) ? 1 : 0;
    return found;
  }

  bool has_room(const Board& board) const {
    return board.contains((*this)[0]) && board.contains((*this)[4]) && count(board, Color::white) == 0;
  }

  int ends_held_by(const Board& board, Color color) const {
    return (board.holds((*this)[-1], color) ? 1 : 0) + (board.holds((*this)[5], color) ? 1 : 0);
  }
};

inline constexpr std::array<std::pair<int, int>, 4> kLines{{{0, 1}, {1, 0}, {-1, 1}, {1, 1}}};

inline std::array<Window, 5> windows_through(Point at, std::pair<int, int> line) {
  const auto [dx, dy] = line;
  std::array<Window, 5> windows{};
  for (int i = 0; i < 5; ++i) windows[i] = {{at.column - i * dx, at.row - i * dy}, dx, dy};
  return windows;
}

inline Board with(Board board, Point at, Color color) {
  board.place(at, color);
  return board;
}

inline bool wins(const Board& before, Rule rule, Point at, Color color) {
  const Board board = with(before, at, color);
  for (const auto& line : kLines) {
    for (const Window& window : windows_through(at, line)) {
      if (window.count(board, color) < 5) continue;
      const bool exact = window.ends_held_by(board, color) == 0;
      const bool blocked = window.ends_held_by(board, other(color)) == 2;
      if (rule == Rule::freestyle || (rule == Rule::standard && exact)) return true;
      if (rule == Rule::renju && (exact || color == Color::white)) return true;
      if (!blocked && (rule == Rule::caro || (rule == Rule::caro_exact && exact))) return true;
    }
  }
  return false;
}

/// Each set of four stones, `at` among them, that one more makes an exact five; once for each way.
inline std::multiset<Stones> fours(const Board& board, Point at, std::pair<int, int> line) {
  std::multiset<Stones> found;
  for (const Window& window : windows_through(at, line)) {
    if (window.count(board, Color::black) == 4 && window.has_room(board) &&
        window.ends_held_by(board, Color::black) == 0) {
      found.insert(window.stones(board, Color::black));
    }
  }
  return found;
}

inline std::optional<Foul> foul(const Board& before, Point at, bool recursive = true);

inline bool has_real_three(const Board& board, Point at, std::pair<int, int> line, bool recursive) {
  for (int i = -4; i <= 4; ++i) {
    const Point next{at.column + i * line.first, at.row + i * line.second};
    if (!board.is_empty(next)) continue;
    const auto made = fours(with(board, next, Color::black), at, line);
    const auto is_straight = [&](const Stones& four) { return four.contains(next) && made.count(four) == 2; };
    if (std::ranges::none_of(made, is_straight)) continue;
    if (!recursive || (!wins(board, Rule::renju, next, Color::black) && !foul(board, next))) return true;
  }
  return false;
}

/// Without `recursive` every three counts as real, which shows where the recursion matters.
inline std::optional<Foul> foul(const Board& before, Point at, bool recursive) {
  if (wins(before, Rule::renju, at, Color::black)) return std::nullopt;
  if (wins(before, Rule::freestyle, at, Color::black)) return Foul::overline;
  const Board board = with(before, at, Color::black);
  std::set<Stones> distinct_fours;
  for (const auto& line : kLines) distinct_fours.merge(fours(board, at, line));
  if (distinct_fours.size() >= 2) return Foul::double_four;
  const auto threes =
      std::ranges::count_if(kLines, [&](auto line) { return has_real_three(board, at, line, recursive); });
  return threes >= 2 ? std::optional(Foul::double_three) : std::nullopt;
}

}  // namespace gomoku::rules::naive
