// The time that games run on. It stands still while the store is out, so an outage costs nobody a game.
#pragma once

#include <optional>

#include "cluster/cluster.h"

namespace gomoku::live {

class PlayClock {
 public:
  PlayClock(loop::Loop& loop, const store::Store& store, const cluster::Cluster& cluster);

  /// When an outage is noticed, it goes back to when that began.
  loop::Instant now() const { return (stopped_at_ ? *stopped_at_ : loop_.now()) - lost_; }
  bool is_stopped() const { return stopped_at_.has_value(); }

  /// Checks the store's health now, ahead of the next regular check.
  void check();

 private:
  loop::Loop& loop_;
  const store::Store& store_;
  const loop::Millis head_start_;
  std::optional<loop::Instant> stopped_at_;
  loop::Instant last_unhealthy_{};
  loop::Instant started_at_;
  loop::Instant::duration lost_{};
  loop::Ticker ticker_;
};

}  // namespace gomoku::live
