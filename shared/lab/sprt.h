// The sequential probability ratio test, which ends a match as soon as its result is clear.
#pragma once

#include <cstdint>
#include <string>

#include "lab/tally.h"
#include "rules/names.h"

namespace gomoku::lab {

/// Asks whether the first player is stronger by `elo1` or only by `elo0`.
struct Hypotheses {
  double elo0 = 0;
  double elo1 = 10;
  /// The chance of accepting a player that gains only `elo0`.
  double alpha = 0.05;
  /// The chance of rejecting a player that gains `elo1`.
  double beta = 0.05;
};

BOOST_DEFINE_FIXED_ENUM_CLASS(Verdict, std::uint8_t, accepted, rejected, undecided)

/// It counts pairs and not games, since an opening that favours one colour ties its two games together.
class Sprt {
 public:
  /// `so_far` continues an earlier test. Throws `std::runtime_error` if the figures make no test.
  explicit Sprt(const Hypotheses& hypotheses, const PairCounts& so_far = {});

  /// The first player's points from the two games of one opening.
  void add_pair(double points);

  int pairs() const;
  /// The logarithm of how much better `elo1` explains the pairs than `elo0` does.
  double log_likelihood_ratio() const;
  Verdict verdict() const;
  std::string summary() const;

 private:
  Hypotheses hypotheses_;
  PairCounts counts_;
  /// The ratios that reject and accept.
  double lower_;
  double upper_;
};

}  // namespace gomoku::lab
