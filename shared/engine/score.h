// Scores: log-odds for open games, and distances for proven ones.
#pragma once

#include <algorithm>
#include <array>

namespace gomoku::engine {

/// One unit of log-odds.
inline constexpr int kScoreScale = 200;
inline constexpr int kMaxEvaluation = 4000;
/// A five made at ply `n` of a search scores `kWin - n`.
inline constexpr int kWin = 30000;
inline constexpr int kProven = 20000;
inline constexpr int kInfinite = kWin + 1;

constexpr bool is_win(int score) { return score > kProven; }
constexpr bool is_loss(int score) { return score < -kProven; }
constexpr bool is_proven(int score) { return is_win(score) || is_loss(score); }

/// The score, at `ply`, of a game that ends `plies` later; negative `plies` mean a loss.
constexpr int score_of_end(int ply, int plies) {
  return plies > 0 ? kWin - ply - plies : -kWin + ply - plies;
}

/// 65,536 e^(-x / 256), for x ≥ 0. Integers keep it the same on every platform.
inline int decay(int x) {
  static constexpr auto kTable = [] {
    std::array<int, 384> table{};
    long long value = 1LL << 32;
    for (int& entry : table) {
      entry = static_cast<int>(value >> 16);
      value = value * 63520 >> 16;  // e^(-1/32)
    }
    return table;
  }();
  return kTable[std::min(x >> 3, 383)];
}

/// In thousandths; 0 and 1,000 are kept for proven scores.
inline int win_chance_of(int score) {
  if (is_proven(score)) return score > 0 ? 1000 : 0;
  const int better =
      std::min(999, 65536 * 1000 / (65536 + decay(std::max(score, -score) * 256 / kScoreScale)));
  return score >= 0 ? better : 1000 - better;
}

}  // namespace gomoku::engine
