#include "features/ratings/glicko.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gomoku::ratings {
namespace {

/// How fast volatility may change.
constexpr double kTau = 0.5;
constexpr double kTolerance = 1e-6;
/// Odds past e^20 count as e^20, so that no game's variance rounds to zero.
constexpr double kMaxLogOdds = 20;

constexpr double square(double x) { return x * x; }

/// How much a game says, given the doubt about the opponent.
double weight_of(const Rating& opponent) {
  return 1 / std::sqrt(1 + 3 * square(opponent.deviation / kScale / std::numbers::pi));
}

/// Step 5 of Glickman's description: a root by the Illinois method. The names are his.
double next_volatility(double sigma, double phi, double v, double delta) {
  const double start = std::log(square(sigma));
  const double excess = square(delta) - square(phi) - v;
  const auto f = [&](double x) {
    const double ex = std::exp(x);
    return ex * (excess - ex) / (2 * square(square(phi) + v + ex)) - (x - start) / square(kTau);
  };
  double a = start;
  double b = excess > 0 ? std::log(excess) : start - kTau;
  while (excess <= 0 && f(b) < 0) b -= kTau;
  double fa = f(a);
  double fb = f(b);
  while (std::abs(b - a) > kTolerance) {
    const double c = a + (a - b) * fa / (fb - fa);
    const double fc = f(c);
    if (fc * fb <= 0) {
      a = b;
      fa = fb;
    } else {
      fa /= 2;
    }
    b = c;
    fb = fc;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating updated(const Rating& player, std::span<const Result> results) {
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, score, share] : results) {
    const double weight = weight_of(opponent);
    const double log_odds =
        std::clamp(weight * (player.value - opponent.value) / kScale, -kMaxLogOdds, kMaxLogOdds);
    const double expected = 1 / (1 + std::exp(-log_odds));
    information += share * square(weight) * expected * (1 - expected);
    surprise += share * weight * (score - expected);
  }
  if (information == 0) return player;
  const double phi = player.deviation / kScale;
  const double volatility = next_volatility(player.volatility, phi, 1 / information, surprise / information);
  const double variance = 1 / (1 / square(phi) + information);
  return {.value = player.value + kScale * variance * surprise,
          .deviation = std::max(kScale * std::sqrt(variance), kMinDeviation),
          .volatility = volatility};
}

Rating after_idle(const Rating& player, std::chrono::milliseconds idle) {
  const double added = std::max<double>(idle.count(), 0) * kIdleVariancePerMs * square(player.volatility);
  const double deviation = std::sqrt(square(player.deviation) + added);
  return {player.value, std::min(deviation, kMaxDeviation), player.volatility};
}

}  // namespace gomoku::ratings
