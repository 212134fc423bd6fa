#include "lab/tally.h"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace gomoku::lab {

void Tally::add_pair(double first, double second) {
  for (const double points : {first, second}) ++(points > 0.5 ? wins_ : points < 0.5 ? losses_ : draws_);
  ++pairs_.at(std::lround(2 * (first + second)));
}

Estimate score_of(const PairCounts& counts) {
  double pairs = 0;
  double shares = 0;
  for (int i = 0; i < kOutcomes; ++i) {
    pairs += counts[i];
    shares += counts[i] * share_of(i);
  }
  if (pairs == 0) return {0.5, 0, 1};
  const double mean = shares / pairs;
  double squares = 0;
  for (int i = 0; i < kOutcomes; ++i) squares += counts[i] * (share_of(i) - mean) * (share_of(i) - mean);
  // Wilson's interval stays honest near 0 and 1. It takes the number of coin flips that vary as much.
  const double flips = squares > 0 ? mean * (1 - mean) * pairs * pairs / squares : pairs;
  const double z2 = 1.96 * 1.96 / flips;
  const double centre = (mean + z2 / 2) / (1 + z2);
  const double spread = std::sqrt(z2 * mean * (1 - mean) + z2 * z2 / 4) / (1 + z2);
  return {mean, mean == 0 ? 0 : centre - spread, mean == 1 ? 1 : centre + spread};
}

std::string Tally::summary() const {
  const auto [value, low, high] = score();
  std::ostringstream text;
  text << std::fixed << std::setprecision(1) << '+' << wins_ << " =" << draws_ << " -" << losses_ << ", "
       << 100 * value << "% (" << 100 * low << " to " << 100 * high << "), " << elo_text(score());
  return text.str();
}

double elo_of(double score) { return 400 * (std::log10(score) - std::log10(1 - score)); }

double score_of_elo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

std::string elo_text(const Estimate& score) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(0) << std::showpos << "Elo " << elo_of(score.value) << " ("
       << elo_of(score.low) << " to " << elo_of(score.high) << ")";
  return text.str();
}

}  // namespace gomoku::lab
