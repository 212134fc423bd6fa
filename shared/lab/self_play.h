// Plays the engine against itself, and records what each search found.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "lab/openings.h"

namespace gomoku::lab {

struct Turn {
  std::int16_t played;
  /// The search's choice, and its score for the mover.
  std::int16_t best;
  std::int16_t score;
};

struct PlayedGame {
  Start start;
  /// They end where the threats decide the game.
  std::vector<Turn> turns;
};

struct SelfPlay {
  int games = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  /// Changes the time taken, and nothing else.
  int threads = 1;
};

/// Plays under every rule and on every size, from scattered stones and from the opening rules. One of the
/// threads does `chore` before it joins in.
std::vector<PlayedGame> play_games(const engine::Weights& weights, const SelfPlay& plan,
                                   const std::function<void()>& chore);

}  // namespace gomoku::lab
