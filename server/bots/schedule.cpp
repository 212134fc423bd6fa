#include "bots/schedule.h"

#include <algorithm>

namespace gomoku::bots {
namespace {

using namespace std::chrono_literals;

/// Costs are guesses, so those who wait are planned to finish this much early.
constexpr Duration kMargin = 50ms;
/// Enough for the low levels, whose searches are too short to be worth cutting.
constexpr Duration kShortestSearch = 1ms;
constexpr Duration kPrecision = 100us;

/// Whether everyone is in time if no search takes longer than `cap`.
bool fits(Duration cap, Instant start, std::span<const Demand> waiting, int threads) {
  Instant finish = start + cap;
  return std::ranges::all_of(waiting, [&](const Demand& demand) {
    finish += std::min(demand.cost, cap) / threads;
    return finish <= demand.deadline - kMargin;
  });
}

}  // namespace

Instant stop_time(Instant start, Instant deadline, std::span<const Demand> waiting, int threads) {
  Duration fitting = kShortestSearch;
  Duration too_long = std::max(deadline - start, fitting);
  if (fits(too_long, start, waiting, threads)) return start + too_long;
  while (too_long - fitting > kPrecision) {
    const Duration middle = (fitting + too_long) / 2;
    (fits(middle, start, waiting, threads) ? fitting : too_long) = middle;
  }
  return start + fitting;
}

}  // namespace gomoku::bots
