// The time that games run on. It stands still while the store is out, and leaves out any gap in the server's
// own time, such as a freeze or a closed laptop, so that neither costs anybody a game.
#pragma once

#include <optional>

#include "cluster/cluster.h"

namespace gomoku::live {

class PlayClock {
 public:
  PlayClock(loop::Loop& loop, const store::Store& store, const cluster::Cluster& cluster);

  /// When an outage or a gap is noticed, it goes back to when that began.
  loop::Instant now() const;
  bool is_stopped() const { return stopped_at_.has_value(); }
  /// `listener` runs whenever the clock has stopped, or has started again.
  void on_change(loop::Task listener) { listener_ = std::move(listener); }

  /// Looks for an outage or a gap now, ahead of the next regular check.
  void check();

 private:
  void stand_still(loop::Instant from, loop::Instant until);

  loop::Loop& loop_;
  const store::Store& store_;
  const loop::Millis head_start_;
  std::optional<loop::Instant> stopped_at_;
  loop::Instant stopped_until_{};
  loop::Instant started_at_;
  loop::Instant checked_at_;
  loop::Millis time_asleep_;
  loop::Instant::duration lost_{};
  loop::Task listener_ = [] {};
  loop::Ticker ticker_;
};

}  // namespace gomoku::live
