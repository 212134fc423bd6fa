#include "bots/schedule.h"

#include <algorithm>

namespace gomoku::bots {

Instant stop_time(Instant start, const Demand& running, std::span<const Demand> waiting, int threads) {
  Instant latest_harmless = running.deadline;
  double share = 1;
  Duration backlog{};
  for (const Demand& demand : waiting) {
    backlog += demand.cost / threads;
    latest_harmless = std::min(latest_harmless, demand.deadline - backlog);
    const std::chrono::duration<double> available = demand.deadline - start;
    share = std::min(share, available / (running.cost + backlog + Duration(1)));
  }
  const auto fair = start + std::chrono::duration_cast<Duration>(running.cost * std::max(share, 0.0));
  return std::min(running.deadline, std::max(latest_harmless, fair));
}

}  // namespace gomoku::bots
