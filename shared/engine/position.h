// What the engine is asked about: stones, a rule and the colour to move.
#pragma once

#include "game/game.h"
#include "rules/board.h"
#include "rules/win.h"

namespace gomoku::engine {

struct Position {
  rules::Board board;
  rules::Rule rule = rules::Rule::freestyle;
  rules::Color turn = rules::Color::black;

  /// The position after the colour to move plays the empty point `at`, or passes.
  Position after(rules::Point at) const {
    Position next{board, rule, other(turn)};
    if (at != rules::kPass) next.board.place(at, turn);
    return next;
  }
};

inline Position position_of(const game::Game& game) {
  return {game.board(), game.terms().rule, game.next_color()};
}

}  // namespace gomoku::engine
