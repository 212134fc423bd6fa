// Positions and games for the engine's tests.
#pragma once

#include "engine/engine.h"
#include "support/boards.h"
#include "support/dice.h"

namespace gomoku::engine {

inline constexpr std::array kRules{rules::Rule::freestyle, rules::Rule::standard, rules::Rule::renju,
                                   rules::Rule::caro, rules::Rule::caro_exact};

inline game::Game game_after(std::string_view moves, rules::Rule rule = rules::Rule::freestyle) {
  game::Game game({.rule = rule}, game::Seat::first);
  for (const rules::Point at : support::points(moves)) game.apply(game::Move{at});
  return game;
}

inline bool wins(const Position& position, rules::Point at) {
  return !winning_line(position.board, position.rule, at, position.turn).empty();
}

inline bool is_legal(const Position& position, rules::Point at) {
  const bool fouls = position.rule == rules::Rule::renju && position.turn == rules::Color::black;
  return position.board.is_empty(at) && !(fouls && foul_at(position.board, at));
}

inline std::vector<rules::Point> legal_points(const Position& position) {
  std::vector<rules::Point> points;
  for (int row = 0; row < position.board.size(); ++row) {
    for (int column = 0; column < position.board.size(); ++column) {
      if (is_legal(position, {column, row})) points.emplace_back(column, row);
    }
  }
  return points;
}

/// Stones strewn over the board, with no five among them.
inline Position strewn(support::Dice& dice, rules::Rule rule, int size, int stones) {
  Position position{rules::Board(size), rule};
  for (int i = 0; i < stones; ++i) {
    const rules::Point at{dice.between(0, size - 1), dice.between(0, size - 1)};
    if (position.board.is_empty(at) && !wins(position, at)) position = position.after(at);
  }
  return position;
}

/// Whether `line` is legal throughout and ends with a five, and no sooner.
inline bool ends_in_five(Position position, const std::vector<rules::Point>& line) {
  for (const rules::Point& at : line) {
    if (!is_legal(position, at)) return false;
    if (wins(position, at)) return &at == &line.back();
    position = position.after(at);
  }
  return false;
}

}  // namespace gomoku::engine
