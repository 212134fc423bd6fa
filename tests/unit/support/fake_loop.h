// An event loop whose time the test sets, and a folder that cleans up after itself.
#pragma once

#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <filesystem>
#include <mutex>

#include "loop/async.h"
#include "loop/loop.h"

namespace gomoku::testing {

class FakeLoop final : public loop::Loop {
 public:
  loop::Instant now() const override { return now_; }
  std::int64_t wall_ms() const override { return wall_ms_; }

  loop::Millis time_asleep() const override { return time_asleep_; }

  void post(loop::Task task) override {
    const std::lock_guard lock(mutex_);
    posted_.push_back(std::move(task));
    wake_.notify_one();
  }

  /// Runs the oldest posted task, if there is one.
  bool run_one() {
    std::unique_lock lock(mutex_);
    if (posted_.empty()) return false;
    const loop::Task task = std::move(posted_.front());
    posted_.pop_front();
    lock.unlock();
    task();
    return true;
  }

  /// Runs what workers post until `done()`.
  void run_until(const std::function<bool()>& done) {
    while (!done()) {
      if (run_one()) continue;
      std::unique_lock lock(mutex_);
      wake_.wait(lock, [this] { return !posted_.empty(); });
    }
  }

  /// Runs what workers post until `work` has ended.
  template <class T>
  Expected<T> await(Async<T> work) {
    std::optional<Expected<T>> outcome;
    std::move(work).start([&](Expected<T> given) { outcome.emplace(std::move(given)); });
    run_until([&] { return outcome.has_value(); });
    return std::move(*outcome);
  }

  void advance(loop::Millis time) {
    now_ += time;
    wall_ms_ += time.count();
    run_due_timers();
  }

  /// Time passes, and no timer runs yet.
  void freeze(loop::Millis time) { now_ += time, jump_wall_clock(time); }
  void jump_wall_clock(loop::Millis time) { wall_ms_ += time.count(); }
  void suspend(loop::Millis time) { jump_wall_clock(time), time_asleep_ += time; }

 private:
  void wake_at(loop::Instant /*when*/) override {}

  loop::Instant now_{std::chrono::hours(1)};
  std::int64_t wall_ms_ = 1'800'000'000'000;
  loop::Millis time_asleep_{};
  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<loop::Task> posted_;
};

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "gomoku-test-XXXXXX";
    path = mkdtemp(name.data());
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path;
};

}  // namespace gomoku::testing
