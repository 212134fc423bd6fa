#include "live/play_clock.h"

#include <algorithm>
#include <utility>

#include "logging/log.h"

namespace gomoku::live {
namespace {

using loop::Instant;
using loop::Millis;

constexpr Millis kCheckPeriod{250};
/// Two checks that are further apart than this had a gap between them.
constexpr Millis kShortestGap{1000};
/// Players whose moves were refused get this long to send them again.
constexpr Millis kRestartDelay{2000};
/// After a gap, phones get half as long again to come back, but no more than this.
constexpr Millis kLongestReturn{10'000};

}  // namespace

PlayClock::PlayClock(loop::Loop& loop, const store::Store& store, const cluster::Cluster& cluster)
    : loop_(loop),
      store_(store),
      head_start_(cluster.outage_head_start()),
      started_at_(loop.now()),
      checked_at_(started_at_),
      time_asleep_(loop.time_asleep()),
      ticker_(loop, kCheckPeriod, [this] { check(); }) {}

Instant PlayClock::now() const {
  if (stopped_at_) return *stopped_at_ - lost_;
  // After a gap, a waiting move or timer may run before the check does.
  const Instant now = loop_.now();
  return (now - checked_at_ > kShortestGap ? checked_at_ : now) - lost_;
}

void PlayClock::check() {
  const Instant now = loop_.now();
  const Instant last_check = std::exchange(checked_at_, now);
  const Millis slept_before = std::exchange(time_asleep_, loop_.time_asleep());
  const bool was_stopped = is_stopped();

  const auto gap = now - last_check + (time_asleep_ - slept_before);
  if (gap > kShortestGap) {
    logging::write(logging::Level::warning, "time_gap", {{"ms", std::chrono::floor<Millis>(gap).count()}});
    stand_still(last_check, now + std::min<Instant::duration>(gap / 2, kLongestReturn));
  }
  if (const auto since = store_.out_since()) {
    stand_still(std::max(*since - head_start_, started_at_), now + kRestartDelay);
  } else if (stopped_at_ && now >= stopped_until_) {
    lost_ += now - *stopped_at_;
    started_at_ = now;
    stopped_at_.reset();
  }
  if (was_stopped != is_stopped()) listener_();
}

void PlayClock::stand_still(Instant from, Instant until) {
  stopped_at_ = stopped_at_.value_or(from);
  stopped_until_ = std::max(stopped_until_, until);
}

}  // namespace gomoku::live
