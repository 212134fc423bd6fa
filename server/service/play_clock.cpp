#include "service/play_clock.h"

namespace gomoku::service {
namespace {

/// Players whose moves were refused get this long to send them again.
constexpr loop::Millis kRestartDelay{2000};

}  // namespace

PlayClock::PlayClock(loop::Loop& loop, const store::Store& store)
    : loop_(loop), store_(store), ticker_(loop, loop::Millis(250), [this] { check(); }) {}

void PlayClock::check() {
  const loop::Instant now = loop_.now();
  if (!store_.is_healthy()) {
    last_unhealthy_ = now;
    if (!stopped_at_) stopped_at_ = now;
  } else if (stopped_at_ && now - last_unhealthy_ >= kRestartDelay) {
    lost_ += now - *stopped_at_;
    stopped_at_.reset();
  }
}

}  // namespace gomoku::service
