#include "lab/sprt.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <numeric>
#include <sstream>
#include <stdexcept>

namespace gomoku::lab {
namespace {

constexpr double kMostElo = 1000;
constexpr int kMostPairs = 100'000'000;

/// The log-likelihood of the counts under the best distribution whose mean is the score of `elo`, less that
/// under the best of all.
///
/// By Lagrange's method the former divides each outcome's frequency by 1 + t (share - mean), for the t that
/// makes the sum of the counts times the logarithms of these divisors greatest. No divisor may be negative,
/// which bounds t. At a bound an outcome that was never seen takes some of the chance, so a few pairs that
/// all ended alike do not pass for certainty.
double log_likelihood(const PairCounts& counts, double elo) {
  const double mean = score_of_elo(elo);
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  // The sum is concave in t, so halving on its slope finds the top, to 12 digits.
  for (int step = 0; step < 40; ++step) {
    const double t = (low + high) / 2;
    double slope = 0;
    for (int i = 0; i < kOutcomes; ++i)
      slope += counts[i] * (share_of(i) - mean) / (1 + t * (share_of(i) - mean));
    (slope > 0 ? low : high) = t;
  }
  double sum = 0;
  for (int i = 0; i < kOutcomes; ++i) sum -= counts[i] * std::log1p((low + high) / 2 * (share_of(i) - mean));
  return sum;
}

}  // namespace

Sprt::Sprt(const Hypotheses& hypotheses, const PairCounts& so_far)
    : hypotheses_(hypotheses),
      counts_(so_far),
      lower_(std::log(hypotheses.beta / (1 - hypotheses.alpha))),
      upper_(std::log((1 - hypotheses.beta) / hypotheses.alpha)) {
  const auto [elo0, elo1, alpha, beta] = hypotheses;
  const bool ordered = -kMostElo <= elo0 && elo0 < elo1 && elo1 <= kMostElo;
  if (!ordered) throw std::runtime_error("elo0 must be less than elo1, and both from -1000 to 1000");
  for (const double chance : {alpha, beta}) {
    if (std::isnan(chance) || chance <= 0 || chance >= 0.5)
      throw std::runtime_error("alpha and beta must lie between 0 and 0.5");
  }
  if (std::ranges::min(so_far) < 0 || std::ranges::max(so_far) > kMostPairs)
    throw std::runtime_error("a count of pairs must be from 0 to " + std::to_string(kMostPairs));
}

void Sprt::add_pair(double points) { ++counts_.at(std::lround(2 * points)); }

int Sprt::pairs() const { return std::accumulate(counts_.begin(), counts_.end(), 0); }

double Sprt::log_likelihood_ratio() const {
  return log_likelihood(counts_, hypotheses_.elo1) - log_likelihood(counts_, hypotheses_.elo0);
}

Verdict Sprt::verdict() const {
  const double ratio = log_likelihood_ratio();
  return ratio >= upper_ ? Verdict::accepted : ratio <= lower_ ? Verdict::rejected : Verdict::undecided;
}

std::string Sprt::summary() const {
  std::ostringstream text;
  text << name_of(verdict()) << " after " << 2 * pairs() << " games: LLR " << std::fixed
       << std::setprecision(2) << log_likelihood_ratio() << " (" << lower_ << " to " << upper_ << "), "
       << elo_text(score_of(counts_)) << ", pairs ";
  for (int i = 0; i < kOutcomes; ++i) text << (i > 0 ? "," : "") << counts_[i];
  return text.str();
}

}  // namespace gomoku::lab
