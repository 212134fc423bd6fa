#include "loop/loop.h"

#include <algorithm>

namespace gomoku::loop {

Millis elapsed(Instant earlier, Instant later) {
  return std::max(std::chrono::floor<Millis>(later - earlier), Millis{});
}

std::int64_t Loop::stamp_ms() {
  const std::int64_t steady_ms = std::chrono::floor<Millis>(now().time_since_epoch()).count();
  if (!first_offset_ms_) first_offset_ms_ = wall_ms() - steady_ms;
  return std::max(wall_ms(), steady_ms + *first_offset_ms_);
}

void Loop::run_due_timers() {
  const Instant due = now();
  while (!timers_.empty() && timers_.begin()->first <= due) {
    Timer& timer = *timers_.begin()->second;
    timer.cancel();
    const Task task = timer.task_;  // The task may destroy its timer.
    task();
  }
  wake_.reset();
  request_wake();
}

void Loop::request_wake() {
  if (timers_.empty() || (wake_ && *wake_ <= timers_.begin()->first)) return;
  wake_ = timers_.begin()->first;
  wake_at(*wake_);
}

void Timer::start(Millis delay) {
  cancel();
  entry_ = loop_.timers_.emplace(loop_.now() + delay, this);
  loop_.request_wake();
}

void Timer::cancel() {
  if (entry_) loop_.timers_.erase(*entry_);
  entry_.reset();
}

Ticker::Ticker(Loop& loop, Millis period, Task task)
    : timer_(loop, [this, period, task = std::move(task)] {
        timer_.start(period);
        task();
      }) {
  timer_.start(period);
}

Throttle::Throttle(Loop& loop, Millis period, Task task)
    : loop_(loop), timer_(loop, [this, period, task = std::move(task)] {
        next_allowed_ = loop_.now() + period;
        task();
      }) {}

void Throttle::request() {
  if (timer_.is_running()) return;
  timer_.start(std::max(std::chrono::ceil<Millis>(next_allowed_ - loop_.now()), Millis{}));
}

}  // namespace gomoku::loop
