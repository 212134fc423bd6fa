// A match's result, as a score and an Elo difference with error bars.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace gomoku::lab {

/// A figure with its 95% interval.
struct Estimate {
  double value;
  double low;
  double high;
};

/// For the first of two players.
class Tally {
 public:
  /// The points, 0, ½ or 1, from the two games of one opening.
  void add_pair(double first, double second);

  int games() const { return wins_ + draws_ + losses_; }
  /// The share of the points. The two games of an opening are not independent, so the interval comes from the
  /// variance of the pairs.
  Estimate score() const;
  std::string summary() const;

 private:
  int wins_ = 0;
  int draws_ = 0;
  int losses_ = 0;
  std::vector<double> pairs_;
};

/// Infinite for a score of 0 or 1.
double elo_of(double score);

}  // namespace gomoku::lab
