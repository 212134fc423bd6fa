// What every room in memory works with.
#pragma once

#include "base/limits.h"
#include "live/bot_driver.h"
#include "live/play_clock.h"
#include "live/results.h"

namespace gomoku::live {

struct Resources {
  loop::Loop& loop;
  PlayClock& clock;
  store::Store& store;
  cluster::Cluster& cluster;
  metrics::Metrics& metrics;
  const Limits& limits;
  const BotSetup& bots;
  const Results& results;
};

}  // namespace gomoku::live
