// Exact answers to "is there a win within N moves?", as puzzles need them.
#pragma once

#include <vector>

#include "engine/engine.h"

namespace gomoku::engine {

/// `unknown` means that the limits ended the search first.
BOOST_DEFINE_FIXED_ENUM_CLASS(Verdict, std::uint8_t, win, no_win, unknown)

struct Proof {
  Verdict verdict = Verdict::unknown;
  /// For `win`: the winner's moves against the longest defence, the five included.
  int win_in = 0;
  /// For `win`: the moves of both sides, from the first to the five. Otherwise see `prove_move`.
  std::vector<rules::Point> line;
};

/// The fastest win for the colour to move that takes at most `within` of its moves, the five included. Every
/// defence counts, and so does each four with which the defender delays the end.
Proof prove_win(Engine& engine, const Position& position, int within, const Limits& limits = {});

/// The same, for wins that start with the legal move `at`. Whatever the verdict, `line[0]` is `at` and
/// `line[1]` is the best defence, unless `at` ends the game.
Proof prove_move(Engine& engine, const Position& position, rules::Point at, int within,
                 const Limits& limits = {});

}  // namespace gomoku::engine
