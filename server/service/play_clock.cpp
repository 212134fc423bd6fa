#include "service/play_clock.h"

#include <algorithm>

#include "service/nodes.h"

namespace gomoku::service {
namespace {

/// Players whose moves were refused get this long to send them again.
constexpr loop::Millis kRestartDelay{2000};

}  // namespace

PlayClock::PlayClock(loop::Loop& loop, const store::Store& store)
    : loop_(loop),
      store_(store),
      started_at_(loop.now()),
      ticker_(loop, loop::Millis(250), [this] { check(); }) {}

void PlayClock::check() {
  const loop::Instant now = loop_.now();
  if (const auto since = store_.out_since()) {
    last_unhealthy_ = now;
    // Another node may have met the outage first: at any time since this one's last heartbeat.
    const loop::Millis unnoticed = store_.channel() != nullptr ? Nodes::kBeatPeriod : loop::Millis{};
    if (!stopped_at_) stopped_at_ = std::max(*since - unnoticed, started_at_);
  } else if (stopped_at_ && now - last_unhealthy_ >= kRestartDelay) {
    lost_ += now - *stopped_at_;
    started_at_ = now;
    stopped_at_.reset();
  }
}

}  // namespace gomoku::service
