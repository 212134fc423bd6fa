// Measures how late the loop runs its timers, which is how long anything may have had to wait for it.
#pragma once

#include <algorithm>

#include "loop/loop.h"
#include "metrics/metrics.h"

namespace gomoku::service {

class LagMeter {
 public:
  LagMeter(loop::Loop& loop, metrics::Metrics& metrics)
      : due_(loop.now() + kPeriod), ticker_(loop, kPeriod, [this, &loop, &metrics] {
          metrics.loop_lag.record(std::max(loop.now(), due_) - due_);
          due_ = loop.now() + kPeriod;
        }) {}

 private:
  static constexpr loop::Millis kPeriod{250};

  loop::Instant due_;
  loop::Ticker ticker_;
};

}  // namespace gomoku::service
