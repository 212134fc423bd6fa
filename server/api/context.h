// What every request and socket is served with.
#pragma once

#include "base/limits.h"
#include "loop/rate_limit.h"
#include "metrics/metrics.h"

namespace gomoku::api {

struct Context {
  loop::Loop& loop;
  metrics::Metrics& metrics;
  const Limits& limits;

  /// `what` is plural, as in "too many chat messages".
  loop::RateLimit rate(int Limits::*per_minute, std::string what) const {
    return {loop, limits, limits.*per_minute, std::move(what)};
  }
};

}  // namespace gomoku::api
