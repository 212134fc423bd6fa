// The search's constants, gathered so that the lab can match one set against another.
#pragma once

namespace gomoku::engine {

/// Depths count hundredths of a ply.
inline constexpr int kPly = 100;

struct Tuning {
  /// The depth taken by an answer to an open three, and by a four together with its block.
  int defence_cost = 25;
  int four_cost = 85;
  /// A later move is first searched this much less deep for each unit of surprise.
  int reduction = 105;
  /// Taken off every reduction, and also off those on the principal variation.
  int allowance = 110;
  int principal_allowance = 100;
  /// A move is skipped if its reduction leaves less than minus this depth.
  int slack = 125;
  /// An evaluation this far above beta, and this much more for each ply, ends the node.
  int futility_base = 70;
  int futility_per_ply = 65;
  /// A score above beta is drawn back towards it by this percentage, since it rests on one move.
  int damping = 58;
  /// In 256ths, the rating added for having last refuted a sibling, and the most for success elsewhere.
  int killer_bonus = 280;
  int history_bonus = 600;
  /// The most fours in a row that a leaf tries.
  int fours = 12;
  /// Half the first window around the last depth's score; 0 for a full window.
  int aspiration = 70;
  /// Up to this depth, only points where a side makes a three or two twos are tried, unless they all lose.
  int sharp_depth = 270;
  /// For one unit of the network's doubt, the depth added to a node and the percentage added to its futility
  /// margin.
  int doubt_depth = 55;
  int doubt_margin = 100;
  /// Beyond this score, either way, a proof may be near: a lack of doubt saves nothing, and the window is
  /// full.
  int lopsided = 300;
};

}  // namespace gomoku::engine
