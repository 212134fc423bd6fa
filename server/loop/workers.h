// Threads for work that would block the loop. They take values and post values back.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "loop/async.h"
#include "loop/loop.h"

namespace gomoku::loop {

class Workers {
 public:
  /// With no threads, the loop itself runs each job, later.
  Workers(Loop& loop, int threads, std::size_t max_queued);
  /// Finishes the jobs that have started, and drops the rest.
  ~Workers();

  /// Runs `job()` on a worker, then `done(its result)` on the loop. False if the queue is full.
  template <class Job, class Done>
  [[nodiscard]] bool run(Job job, Done done) {
    return enqueue([job = std::move(job), done = std::move(done)]() mutable -> Task {
      return [result = job(), done = std::move(done)]() mutable { done(std::move(result)); };
    });
  }

  /// The same for a job that returns an `Expected`. A full queue refuses it as `unavailable`.
  template <class Job, class T = typename std::invoke_result_t<Job&>::value_type>
  Async<T> run(Job job) {
    return Async<T>([this, job = std::move(job)](const Callback<T>& done) mutable {
      if (!run(std::move(job), done)) done(refuse(Code::unavailable, "the server is too busy"));
    });
  }

  /// Jobs whose `done` has not run yet.
  std::size_t pending() const { return pending_; }

 private:
  using Work = std::function<Task()>;

  bool enqueue(Work work);
  void serve();
  void perform(Work work);

  Loop& loop_;
  const std::size_t max_queued_;
  std::size_t pending_ = 0;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Work> queue_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace gomoku::loop
