// The search's constants, gathered so that the lab can match one set against another.
#pragma once

namespace gomoku::engine {

/// Depths count hundredths of a ply.
inline constexpr int kPly = 100;

struct Tuning {
  /// The depth taken by an answer to an open three, and by a four together with its block.
  int defence_cost = 50;
  int four_cost = 90;
  /// A later move is first searched this much less deep for each unit of surprise.
  int reduction = 102;
  /// Taken off every reduction, and also off those on the principal variation.
  int allowance = 60;
  int principal_allowance = 90;
  /// A move is skipped if its reduction leaves less than minus this depth.
  int slack = 120;
  /// An evaluation this far above beta, and this much more for each ply, ends the node.
  int futility_base = 110;
  int futility_per_ply = 70;
  /// A score above beta is drawn back towards it by this percentage, since it rests on one move.
  int damping = 50;
  /// In 256ths, the rating added for having last refuted a sibling, and the most for success elsewhere.
  int killer_bonus = 400;
  int history_bonus = 550;
  /// The most fours in a row that a leaf tries.
  int fours = 10;
  /// Half the first window around the last depth's score; 0 for a full window.
  int aspiration = 50;
  /// Up to this depth, only points where a side makes a three or two twos are tried, unless they all lose.
  int sharp_depth = 250;
};

}  // namespace gomoku::engine
