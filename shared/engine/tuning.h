// The search's constants, gathered so that the lab can match one set against another.
#pragma once

namespace gomoku::engine {

/// Depths count hundredths of a ply.
inline constexpr int kPly = 100;

struct Tuning {
  /// The depth taken by an answer to an open three, and by a four together with its block.
  int defence_cost = 50;
  int four_cost = 100;
  /// A later move is first searched this much less deep for each unit of surprise.
  int reduction = 70;
  /// It is skipped if that leaves less than minus this depth.
  int slack = 150;
  /// An evaluation this far above beta, and this much more for each ply, ends the node.
  int futility_base = 50;
  int futility_per_ply = 80;
  /// The same below alpha.
  int razor_base = 5000;
  int razor_per_ply = 150;
  /// Added to the rating of the move that last refuted a sibling, in 256ths.
  int killer_bonus = 256;
  /// The most fours in a row that a leaf tries.
  int fours = 12;
  /// Half the first window around the last depth's score; 0 for a full window.
  int aspiration = 0;
  int x1 = 0;
  int x2 = 0;
  int x3 = 0;
  int x4 = 0;
};

}  // namespace gomoku::engine
