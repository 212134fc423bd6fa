// The search's constants, gathered so that the lab can match one set against another.
#pragma once

namespace gomoku::engine {

/// Depths count hundredths of a ply.
inline constexpr int kPly = 100;

struct Tuning {
  /// How much deeper each pass of a search goes than the last.
  int deepening = 128;
  /// The depth taken by an answer to an open three, and by a four together with its block.
  int defence_cost = 22;
  int four_cost = 105;
  /// The depth taken from a deep node whose best move is not known, as it is seldom one that matters.
  int novelty_cost = 58;
  /// A later move is first searched this much less deep for each unit of surprise.
  int reduction = 102;
  /// Taken off every reduction, and also off those on the principal variation.
  int allowance = 135;
  int principal_allowance = 125;
  /// Added to the reductions of the answers to an open three.
  int defence_reduction = 40;
  /// A move is skipped if its reduction leaves less than minus this depth.
  int slack = 140;
  /// A finding in the table still ends a node that is this much deeper.
  int table_slack = 35;
  /// An evaluation this far above beta, and this much more for each ply, ends the node.
  int futility_base = 45;
  int futility_per_ply = 68;
  /// A score above beta is drawn back towards it by this percentage, since it rests on one move.
  int damping = 48;
  /// The percentage of `Hints::usual_error` that is added to the network's score.
  int correction = 80;
  /// In 256ths, the rating added for having last refuted a sibling, for having last refuted the same move,
  /// and the most for success elsewhere.
  int killer_bonus = 130;
  int reply_bonus = 135;
  int history_bonus = 530;
  /// The most fours in a row that a leaf tries.
  int fours = 12;
  /// Half the first window around the last depth's score; 0 for a full window.
  int aspiration = 48;
  /// Up to this depth, only points where a side makes a three or two twos are tried, unless they all lose.
  int sharp_depth = 230;
  /// For one unit of the network's doubt, the depth added to a node and the percentage added to its futility
  /// margin.
  int doubt_depth = 42;
  int doubt_margin = 112;
  /// Beyond this score, either way, a proof may be near: a lack of doubt saves nothing, and the window is
  /// full.
  int lopsided = 300;
};

}  // namespace gomoku::engine
