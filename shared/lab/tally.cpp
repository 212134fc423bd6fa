#include "lab/tally.h"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace gomoku::lab {

void Tally::add_pair(double first, double second) {
  for (const double points : {first, second}) ++(points > 0.5 ? wins_ : points < 0.5 ? losses_ : draws_);
  pairs_.push_back((first + second) / 2);
}

Estimate Tally::score() const {
  if (pairs_.empty()) return {0.5, 0, 1};
  const double mean = (wins_ + draws_ / 2.0) / games();
  double squares = 0;
  for (const double pair : pairs_) squares += (pair - mean) * (pair - mean);
  // Wilson's interval stays honest near 0 and 1. It takes the number of coin flips that vary as much.
  const auto pairs = static_cast<double>(pairs_.size());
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
       << 100 * value << "% (" << 100 * low << " to " << 100 * high << "), Elo " << std::setprecision(0)
       << std::showpos << elo_of(value) << " (" << elo_of(low) << " to " << elo_of(high) << ")";
  return text.str();
}

double elo_of(double score) { return 400 * (std::log10(score) - std::log10(1 - score)); }

}  // namespace gomoku::lab
