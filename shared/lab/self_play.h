// Plays the engine against itself and turns its searches into examples to learn from.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/weights.h"

namespace gomoku::lab {

/// A position as the network sees it, with what the search made of it.
struct Example {
  /// The live points, with the mover's shapes in the high half of each byte. The candidate moves come first.
  std::vector<std::uint32_t> points;
  /// For each candidate, its offset classes from the last two moves.
  std::vector<std::array<std::uint8_t, 2>> offsets;
  int head = 0;
  /// The candidate that the search chose; -1 if there is nothing to learn from the choice.
  int best = -1;
  /// The mover's chance, blended from this search and the later ones of its game.
  float win_chance = 0.5F;
};

struct SelfPlay {
  int games = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  /// Changes the time taken, and nothing else.
  int threads = 1;
};

/// Mostly freestyle and renju on 15×15, with some standard games and other sizes.
std::vector<Example> play_games(const engine::Weights& weights, const SelfPlay& plan);

}  // namespace gomoku::lab
