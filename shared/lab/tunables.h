// The search's constants by name, for players and for the tuner.
#pragma once

#include <array>
#include <string_view>

#include "engine/tuning.h"

namespace gomoku::lab {

struct Tunable {
  std::string_view name;
  int engine::Tuning::*field;
  /// A change that is large enough to show in a match.
  int step;
  int least = 0;
};

inline constexpr int kMostTunable = 10'000;

inline constexpr std::array kTunables{
    Tunable{"defence_cost", &engine::Tuning::defence_cost, 20},
    Tunable{"four_cost", &engine::Tuning::four_cost, 25},
    Tunable{"reduction", &engine::Tuning::reduction, 15, 1},
    Tunable{"allowance", &engine::Tuning::allowance, 30},
    Tunable{"principal_allowance", &engine::Tuning::principal_allowance, 40},
    Tunable{"slack", &engine::Tuning::slack, 40},
    Tunable{"futility_base", &engine::Tuning::futility_base, 45},
    Tunable{"futility_per_ply", &engine::Tuning::futility_per_ply, 25},
    Tunable{"damping", &engine::Tuning::damping, 20},
    Tunable{"killer_bonus", &engine::Tuning::killer_bonus, 150},
    Tunable{"history_bonus", &engine::Tuning::history_bonus, 200},
    Tunable{"fours", &engine::Tuning::fours, 3},
    Tunable{"aspiration", &engine::Tuning::aspiration, 20},
    Tunable{"sharp_depth", &engine::Tuning::sharp_depth, 80},
    Tunable{"doubt_depth", &engine::Tuning::doubt_depth, 30},
    Tunable{"doubt_margin", &engine::Tuning::doubt_margin, 30},
    Tunable{"lopsided", &engine::Tuning::lopsided, 80},
};

}  // namespace gomoku::lab
