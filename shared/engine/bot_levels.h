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
    {70, 500, 64, 1050},
    {70, 420, 29, 1200},
    {70, 420, 10, 1390},
    {90, 350, 0, 1610},
    {160, 125, 0, 1840},
    {280, 80, 0, 2020},
    {780, 45, 0, 2270},
    {2100, 25, 0, 2510},
    {100'000, 12, 0, 3160},
    {0, 4, 0, 3300},
}};

inline const Level& level_of(int level) { return kLevels[std::clamp(level, kMinLevel, kMaxLevel) - 1]; }

}  // namespace gomoku::engine
