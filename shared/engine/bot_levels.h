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
  /// The Elo gaps of the ladder, added up from level 1's rating, which is a convention.
  int rating;
};

inline constexpr std::array<Level, kMaxLevel> kLevels{{
    {70, 500, 60, 1050},
    {70, 400, 25, 1180},
    {80, 330, 6, 1370},
    {130, 220, 0, 1560},
    {300, 120, 0, 1850},
    {780, 80, 0, 2090},
    {1900, 45, 0, 2370},
    {6500, 25, 0, 2620},
    {100'000, 12, 0, 3100},
    {0, 4, 0, 3400},
}};

inline const Level& level_of(int level) { return kLevels[std::clamp(level, kMinLevel, kMaxLevel) - 1]; }

}  // namespace gomoku::engine
