#include "live/play_clock.h"

#include <algorithm>

namespace gomoku::live {
namespace {

/// Players whose moves were refused get this long to send them again.
constexpr loop::Millis kRestartDelay{2000};

}  // namespace

PlayClock::PlayClock(loop::Loop& loop, const store::Store& store, const cluster::Cluster& cluster)
    : loop_(loop),
      store_(store),
      head_start_(cluster.outage_head_start()),
      started_at_(loop.now()),
      ticker_(loop, loop::Millis(250), [this] { check(); }) {}

void PlayClock::check() {
  const loop::Instant now = loop_.now();
  if (const auto since = store_.out_since()) {
    last_unhealthy_ = now;
    if (!stopped_at_) stopped_at_ = std::max(*since - head_start_, started_at_);
  } else if (stopped_at_ && now - last_unhealthy_ >= kRestartDelay) {
    lost_ += now - *stopped_at_;
    started_at_ = now;
    stopped_at_.reset();
  }
}

}  // namespace gomoku::live
