// How long a search may run when others wait behind it.
#pragma once

#include <chrono>
#include <span>

namespace gomoku::bots {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

struct Demand {
  /// The latest that its answer may come.
  Instant deadline;
  /// How long it is likely to take if nothing stops it.
  Duration cost;
  /// How many searches its asker has, among which one share of the time is divided.
  int siblings = 1;
};

/// When a search that began at `start` must stop. It runs to its own deadline unless that would make one
/// of `waiting` (in the order they will run) late. Where not all can finish, every asker gets the same cap on
/// their time, so the longest searches of the busiest askers are cut short, and the short ones finish.
Instant stop_time(Instant start, const Demand& running, std::span<const Demand> waiting, int threads);

}  // namespace gomoku::bots
