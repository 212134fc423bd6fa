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
    Tunable{"deepening", &engine::Tuning::deepening, 30, 1},
    Tunable{"defence_cost", &engine::Tuning::defence_cost, 20},
    Tunable{"four_cost", &engine::Tuning::four_cost, 25},
    Tunable{"novelty_cost", &engine::Tuning::novelty_cost, 35},
    Tunable{"reduction", &engine::Tuning::reduction, 15, 1},
    Tunable{"allowance", &engine::Tuning::allowance, 30},
    Tunable{"principal_allowance", &engine::Tuning::principal_allowance, 40},
    Tunable{"defence_reduction", &engine::Tuning::defence_reduction, 40},
    Tunable{"slack", &engine::Tuning::slack, 40},
    Tunable{"table_slack", &engine::Tuning::table_slack, 30},
    Tunable{"futility_base", &engine::Tuning::futility_base, 45},
    Tunable{"futility_per_ply", &engine::Tuning::futility_per_ply, 25},
    Tunable{"damping", &engine::Tuning::damping, 20},
    Tunable{"correction", &engine::Tuning::correction, 45},
    Tunable{"killer_bonus", &engine::Tuning::killer_bonus, 150},
    Tunable{"reply_bonus", &engine::Tuning::reply_bonus, 110},
    Tunable{"history_bonus", &engine::Tuning::history_bonus, 200},
    Tunable{"fours", &engine::Tuning::fours, 3},
    Tunable{"aspiration", &engine::Tuning::aspiration, 20},
    Tunable{"sharp_depth", &engine::Tuning::sharp_depth, 80},
    Tunable{"doubt_depth", &engine::Tuning::doubt_depth, 30},
    Tunable{"doubt_margin", &engine::Tuning::doubt_margin, 30},
    Tunable{"lopsided", &engine::Tuning::lopsided, 80},
};

}  // namespace gomoku::lab
