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

Duration share_of(Duration cap, const Demand& demand) {
  return std::max(cap / demand.siblings, kShortestSearch);
}

/// Whether all who wait are in time, if they start at `finish` and no asker takes longer than `cap`.
bool fits(Duration cap, Instant finish, std::span<const Demand> waiting, int threads) {
  return std::ranges::all_of(waiting, [&](const Demand& demand) {
    finish += std::min(demand.cost, share_of(cap, demand)) / threads;
    return finish <= demand.deadline - kMargin;
  });
}

}  // namespace

Instant stop_time(Instant start, const Demand& running, std::span<const Demand> waiting, int threads) {
  const auto stop_under = [&](Duration cap) { return start + share_of(cap, running); };
  Duration fitting{};
  Duration too_long = std::max(running.deadline - start, Duration{}) * running.siblings;
  if (fits(too_long, stop_under(too_long), waiting, threads)) return stop_under(too_long);
  while (too_long - fitting > kPrecision) {
    const Duration middle = (fitting + too_long) / 2;
    (fits(middle, stop_under(middle), waiting, threads) ? fitting : too_long) = middle;
  }
  return stop_under(fitting);
}

}  // namespace gomoku::bots
