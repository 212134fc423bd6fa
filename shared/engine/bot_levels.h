// What sets the ten levels apart. `gomoku-lab ladder` measures the result.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/bot.h"

namespace gomoku::engine {

struct Level {
  /// For one action; 0 for no bound.
  std::uint64_t nodes;
  /// Each candidate's score is misjudged by up to this much, either way.
  int noise;
  /// How often, in percent, the bot plays on with its own shapes without
  /// looking for any threat short of a four.
  int careless;
};

inline constexpr std::array<Level, kMaxLevel> kLevels{{
    {100, 500, 70},
    {100, 450, 35},
    {150, 400, 12},
    {200, 300, 0},
    {300, 180, 0},
    {600, 100, 0},
    {1'500, 50, 0},
    {5'000, 25, 0},
    {20'000, 12, 0},
    {0, 4, 0},
}};

inline const Level& level_of(int level) { return kLevels[std::clamp(level, kMinLevel, kMaxLevel) - 1]; }

}  // namespace gomoku::engine
