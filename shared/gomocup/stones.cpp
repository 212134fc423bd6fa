#include "gomocup/stones.h"

#include <algorithm>
#include <optional>
#include <stdexcept>

namespace gomoku::gomocup {
namespace {

using rules::Color;
using rules::Point;

Color mark_of(Owner owner) { return owner == Owner::engine ? Color::black : Color::white; }

std::vector<Point> points_of(const rules::Board& board, std::optional<Color> color) {
  std::vector<Point> points;
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      if (board.color_at({column, row}) == color) points.emplace_back(column, row);
    }
  }
  return points;
}

/// The stones of `from` become `to`, and the others the other colour.
rules::Board recoloured(const rules::Board& board, Color from, Color to) {
  rules::Board result(board.size());
  for (const Point at : points_of(board, from)) result.place(at, to);
  for (const Point at : points_of(board, other(from))) result.place(at, other(to));
  return result;
}

}  // namespace

Stones::Stones(const engine::Position& position, Color color)
    : board_(recoloured(position.board, color, mark_of(Owner::engine))),
      turn_(position.turn == color ? Owner::engine : Owner::opponent) {}

std::vector<Point> Stones::empty_points() const { return points_of(board_, std::nullopt); }

Point Stones::point_at(const Numbers& numbers, std::size_t count) const {
  if (numbers.size() != count)
    throw std::invalid_argument(count == 2 ? "expected x,y" : "expected x,y,owner");
  if (std::min(numbers[0], numbers[1]) < 0 || std::max(numbers[0], numbers[1]) >= size()) {
    throw std::invalid_argument(std::to_string(numbers[0]) + "," + std::to_string(numbers[1]) +
                                " is off the board");
  }
  return {static_cast<int>(numbers[0]), size() - 1 - static_cast<int>(numbers[1])};
}

std::string Stones::text_of(Point at) const {
  return std::to_string(at.column) + "," + std::to_string(size() - 1 - at.row);
}

void Stones::place(Point at, Owner owner) {
  if (!board_.is_empty(at)) throw std::invalid_argument(text_of(at) + " is occupied");
  board_.place(at, mark_of(owner));
  turn_ = owner == Owner::engine ? Owner::opponent : Owner::engine;
}

void Stones::take_back(Point at) {
  if (board_.is_empty(at)) throw std::invalid_argument("there is no stone on " + text_of(at));
  turn_ = board_.holds(at, mark_of(Owner::engine)) ? Owner::engine : Owner::opponent;
  board_.remove(at);
}

engine::Position Stones::position(rules::Rule rule) const {
  const Color mover = mark_of(turn_);
  const bool second = points_of(board_, mover).size() < points_of(board_, other(mover)).size();
  const Color color = second ? Color::white : Color::black;
  return {recoloured(board_, mover, color), rule, color};
}

}  // namespace gomoku::gomocup
