// How long a search may run when others wait behind it.
#pragma once

#include <chrono>
#include <span>

namespace gomoku::bots {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

struct Demand {
  Instant deadline;
  /// How long it is likely to take if nothing stops it.
  Duration cost;
};

/// When a search that began at `start` must stop. It runs to its own deadline unless that would make one
/// of `waiting` (in the order they will run) late; where not all can finish, all get the same cap,
/// so the longest searches are cut short and the short ones finish.
Instant stop_time(Instant start, Instant deadline, std::span<const Demand> waiting, int threads);

}  // namespace gomoku::bots
