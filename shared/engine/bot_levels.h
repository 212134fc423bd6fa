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
  /// How often, in percent, the bot plays on with its own shapes without looking for any threat short of a
  /// four.
  int careless;
};

inline constexpr std::array<Level, kMaxLevel> kLevels{{
    {100, 500, 60},
    {100, 400, 25},
    {150, 330, 6},
    {250, 220, 0},
    {600, 120, 0},
    {1500, 80, 0},
    {5000, 45, 0},
    {20'000, 25, 0},
    {100'000, 12, 0},
    {0, 4, 0},
}};

inline const Level& level_of(int level) { return kLevels[std::clamp(level, kMinLevel, kMaxLevel) - 1]; }

}  // namespace gomoku::engine
