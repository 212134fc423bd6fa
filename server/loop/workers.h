// Threads for work that would block the loop. They take values and post values back, and serve their askers
// in turn.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "loop/async.h"
#include "loop/fair_queue.h"
#include "loop/loop.h"

namespace gomoku::loop {

class Workers {
 public:
  /// With no threads, the loop itself runs each job, later. Each thread begins with `prepare`, if it is
  /// given.
  Workers(Loop& loop, int threads, std::size_t max_queued, void (*prepare)() = nullptr);
  /// Finishes the jobs that have started, and drops the rest.
  ~Workers();

  /// Runs `job()` on a worker, then `done(its result)` on the loop. False if the queue has no place for it.
  template <class Job, class Done>
  [[nodiscard]] bool run(const Asker& asker, Job job, Done done) {
    return enqueue(asker, [job = std::move(job), done = std::move(done)]() mutable -> Task {
      return [result = job(), done = std::move(done)]() mutable { done(std::move(result)); };
    });
  }

  /// The same for a job that returns an `Expected`. If it finds no place, or throws, it is `unavailable`.
  template <class Job, class T = typename std::invoke_result_t<Job&>::value_type>
  Async<T> run(Asker asker, Job job) {
    auto guarded = [job = std::move(job)]() mutable -> Expected<T> {
      try {
        return job();
      } catch (const std::exception& failure) {
        return refuse(Code::unavailable, std::string("the server could not do this: ") + failure.what());
      }
    };
    return Async<T>(
        [this, asker = std::move(asker), guarded = std::move(guarded)](const Callback<T>& done) mutable {
          if (!run(asker, std::move(guarded), done))
            done(refuse(Code::unavailable, "the server is too busy"));
        });
  }

  /// Jobs whose `done` has not run yet.
  std::size_t pending() const { return pending_; }

 private:
  using Work = std::function<Task()>;

  bool enqueue(const Asker& asker, Work work);
  void serve();
  void perform(Work work);

  Loop& loop_;
  const std::size_t max_queued_;
  std::size_t pending_ = 0;
  std::mutex mutex_;
  std::condition_variable wake_;
  FairQueue<Work> queue_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace gomoku::loop
