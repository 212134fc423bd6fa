// A match's result, as a score and an Elo difference with error bars.
#pragma once

#include <array>
#include <string>

namespace gomoku::lab {

/// A figure with its 95% interval.
struct Estimate {
  double value;
  double low;
  double high;
};

/// How many openings gave the first player 0, ½, 1, 1½ and 2 points from their two games.
inline constexpr int kOutcomes = 5;
using PairCounts = std::array<int, kOutcomes>;

/// The share of a pair's points that an outcome gives.
constexpr double share_of(int outcome) { return outcome / (kOutcomes - 1.0); }

/// The share of the points. The two games of an opening are not independent, so the interval comes from the
/// variance of the pairs.
Estimate score_of(const PairCounts& counts);

/// For the first of two players.
class Tally {
 public:
  /// The points, 0, ½ or 1, from the two games of one opening.
  void add_pair(double first, double second);

  int games() const { return wins_ + draws_ + losses_; }
  Estimate score() const { return score_of(pairs_); }
  std::string summary() const;

 private:
  int wins_ = 0;
  int draws_ = 0;
  int losses_ = 0;
  PairCounts pairs_{};
};

/// Infinite for a score of 0 or 1.
double elo_of(double score);
double score_of_elo(double elo);
/// As in `Elo +191 (+127 to +255)`.
std::string elo_text(const Estimate& score);

}  // namespace gomoku::lab
