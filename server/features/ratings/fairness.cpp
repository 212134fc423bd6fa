#include "features/ratings/fairness.h"

#include <algorithm>
#include <cmath>

namespace gomoku::ratings {
namespace {

constexpr std::chrono::days kHalfLife{7};
/// The first three wins in a row count in full, and the seventh not at all.
constexpr double kFullWeightMargin = 2.5;
constexpr double kNoWeightMargin = 6.5;

constexpr std::chrono::days kNewFor{1};
constexpr double kFullPayUpTo = 1700;
constexpr double kCeiling = 1800;

double advantage_in_free_opening(rules::Rule rule) {
  switch (rule) {
    case rules::Rule::freestyle: return 100;
    case rules::Rule::standard: return 80;
    case rules::Rule::renju:
    case rules::Rule::caro:
    case rules::Rule::caro_exact: return 50;
  }
  return 0;
}

double share_left_by(game::Opening opening) {
  switch (opening) {
    case game::Opening::free: return 1;
    case game::Opening::pro: return 0.5;
    case game::Opening::long_pro: return 0.25;
    default: return 0;
  }
}

}  // namespace

double advantage_of_black(const game::Terms& terms) {
  return advantage_in_free_opening(terms.rule) * share_left_by(terms.opening);
}

double faded_margin(double margin, std::chrono::milliseconds age) {
  return margin * std::exp2(-std::max(std::chrono::duration<double>(age) / kHalfLife, 0.0));
}

double weight_of_game(double margin_before, double score) {
  const double midway = std::abs(margin_before + margin_after(margin_before, score)) / 2;
  return std::clamp((kNoWeightMargin - midway) / (kNoWeightMargin - kFullWeightMargin), 0.0, 1.0);
}

bool is_newcomer(const Rating& rating, std::chrono::milliseconds age) {
  return is_provisional(rating) || age < kNewFor;
}

Rating updated_against_newcomer(const Rating& player, Result result) {
  const Rating in_full = updated(player, {&result, 1});
  if (in_full.value <= player.value) return in_full;
  result.weight *= std::clamp((kCeiling - player.value) / (kCeiling - kFullPayUpTo), 0.0, 1.0);
  Rating after = updated(player, {&result, 1});
  after.value = std::min(after.value, std::max(player.value, kCeiling));
  return after;
}

}  // namespace gomoku::ratings
