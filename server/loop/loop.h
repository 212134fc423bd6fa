// The one thread that owns every socket, room and timer, as the rest of the server sees it.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>

namespace gomoku::loop {

using Instant = std::chrono::steady_clock::time_point;
using Millis = std::chrono::milliseconds;
using Task = std::function<void()>;

class Timer;

/// `later - earlier` in whole milliseconds, and never negative.
Millis elapsed(Instant earlier, Instant later);

/// The server runs on Asio; tests run on one whose time they set.
class Loop {
 public:
  virtual ~Loop() = default;

  /// Never jumps. Everything that measures time uses this.
  virtual Instant now() const = 0;
  /// The system clock, for dates that people read.
  virtual std::int64_t wall_ms() const = 0;
  /// The same, but never earlier than the first call's date plus the time since: for dates by which things
  /// expire, so that a clock which is set back makes nothing look old.
  std::int64_t stamp_ms();
  /// How long the machine has been suspended, in all. `now` leaves that time out.
  virtual Millis time_asleep() const { return {}; }
  /// Runs `task` on the loop, soon. The only member that other threads may call.
  virtual void post(Task task) = 0;

 protected:
  /// Asks for `run_due_timers` at `when`, in place of any earlier request.
  virtual void wake_at(Instant when) = 0;
  void run_due_timers();

 private:
  friend class Timer;
  using Queue = std::multimap<Instant, Timer*>;

  void request_wake();

  Queue timers_;
  std::optional<Instant> wake_;
  std::optional<std::int64_t> first_offset_ms_;
};

/// Runs its task once each time that it is started. Destroying it cancels it.
class Timer {
 public:
  Timer(Loop& loop, Task task) : loop_(loop), task_(std::move(task)) {}
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer() { cancel(); }

  /// Replaces any earlier start.
  void start(Millis delay);
  void cancel();
  bool is_running() const { return entry_.has_value(); }

 private:
  friend class Loop;

  Loop& loop_;
  Task task_;
  std::optional<Loop::Queue::iterator> entry_;
};

/// Runs its task again and again, `period` apart.
class Ticker {
 public:
  Ticker(Loop& loop, Millis period, Task task);

 private:
  Timer timer_;
};

/// Runs its task when asked, but at most once a period: at once if it may, and otherwise as soon as it may.
class Throttle {
 public:
  Throttle(Loop& loop, Millis period, Task task);

  void request();

 private:
  Loop& loop_;
  Timer timer_;
  Instant next_allowed_{};
};

}  // namespace gomoku::loop
