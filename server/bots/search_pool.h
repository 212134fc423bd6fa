// The threads that search. When they are busy, long searches wait behind short ones for as long as they
// may, and are cut short only to keep a reply from being later than that. One spare thread serves the
// urgent searches, so that these never cut another kind short.
#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "bots/schedule.h"
#include "engine/engine.h"
#include "loop/holdings.h"
#include "loop/loop.h"
#include "metrics/metrics.h"

namespace gomoku::bots {

struct Search {
  loop::Asker asker;
  /// The longest that it runs. The answer is due this long after it is asked for.
  loop::Millis time;
  /// How much later the answer may come, if that saves the search from being cut short.
  loop::Millis patience{};
  /// It cannot wait for a running search to end.
  bool urgent = false;
  /// The most nodes that `run` visits; 0 if it goes on until stopped.
  std::uint64_t nodes = 0;
  /// Runs on a search thread, within the `stop` and the `threads` of the limits. What it returns runs on the
  /// loop.
  std::function<loop::Task(engine::Engine&, engine::Limits)> run;
  /// Runs on the loop before the answer does, if the search was stopped before it had had a processor for
  /// half of `time`.
  loop::Task on_hurried;
};

/// Dropping a ticket cancels its search: it stops, and nothing runs on the loop.
using Ticket = std::shared_ptr<const void>;

class SearchPool {
 public:
  /// The loop itself runs each search, later, and stops it at once. That makes a run repeatable.
  static constexpr int kNoThreads = -1;

  struct Options {
    /// 0 leaves one core to the event loop and takes the rest.
    int threads = 0;
    /// How many threads a search with no node limit may take, while that many are idle.
    int threads_per_search = 1;
    int memory_mb = 16;
    int queue = 10'000;
  };

  SearchPool(loop::Loop& loop, metrics::Metrics& metrics, const Options& options);
  ~SearchPool();

  /// Null if the queue has no place for it.
  [[nodiscard]] Ticket submit(Search search);

  bool has_room_for(const loop::Asker& asker) const { return pending_.has_room_for(asker, options_.queue); }
  const Options& options() const { return options_; }
  /// How many searches can run at once, urgent ones aside.
  std::size_t width() const { return std::max<std::size_t>(ordinary_.workers.size(), 1); }

 private:
  struct Job {
    Search search;
    std::weak_ptr<const void> ticket;
    Instant asked;
    Instant deadline;
    int siblings = 1;
  };

  struct Worker {
    std::thread thread;
    std::optional<Demand> demand;
    Instant start;
    /// Its own, and the idle workers' that it stands in for.
    int threads = 0;
    /// When the search's own time is up.
    Instant end;
    std::atomic<Instant> stop_at;
  };

  /// Jobs by their turn, and the workers that stop early so that those are in time.
  struct Lane {
    std::multimap<Instant, Job> queue;
    std::vector<Worker> workers;
    std::condition_variable wake;

    std::ptrdiff_t idle() const {
      return std::ranges::count_if(workers, [](const Worker& worker) { return !worker.demand; });
    }
  };

  void serve(Lane& lane, Worker& worker);
  /// Where a worker of `lane` takes its next job; null if it must wait.
  Lane* source_for(const Lane& lane);
  void perform(Worker& worker, engine::Engine& engine, Job job);
  Duration cost_of(const Search& search) const;
  Demand demand_of(const Job& job) const { return {job.deadline, cost_of(job.search), job.siblings}; }
  int threads_for(const Search& search) const;
  void reschedule();
  /// `idle` workers will take the head of the lane's queue at once.
  void reschedule(Lane& lane, std::ptrdiff_t idle);

  loop::Loop& loop_;
  metrics::Metrics& metrics_;
  const Options options_;
  loop::Holdings pending_;
  std::optional<engine::Engine> loop_engine_;

  std::mutex mutex_;
  /// Its workers take urgent jobs too.
  Lane ordinary_;
  Lane urgent_;
  /// The running mean of how long a search takes, by its node limit.
  std::map<std::uint64_t, Duration> costs_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace gomoku::bots
