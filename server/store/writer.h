// The thread that writes, with its group commit and its health.
#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "loop/loop.h"
#include "metrics/metrics.h"
#include "room/error.h"
#include "store/sqlite/database.h"
#include "store/sqlite/journal.h"

namespace gomoku::store {

/// Logs the cause, and gives what a client may be told.
Error report(const Failure& failure);

class Writer {
 public:
  class Task {
   public:
    virtual ~Task() = default;
    /// On the writer's thread, inside a transaction.
    virtual void run(Database& db) = 0;
    /// On the loop, always later than `submit`. `failure` is null if the transaction was committed.
    virtual void finish(const Error* failure) = 0;
  };

  /// A commit that takes this long counts as an outage, and new work is refused until it ends.
  static constexpr loop::Millis kStallTime{3000};

  Writer(loop::Loop& loop, metrics::Metrics& metrics, std::unique_ptr<Database> db);
  /// Commits what is queued first.
  ~Writer();

  void submit(std::unique_ptr<Task> task);

  bool is_healthy() const { return !failing_ && !stalled_; }
  std::size_t pending() const { return pending_; }
  /// For tasks only.
  Journal& journal() { return journal_; }

 private:
  using Batch = std::vector<std::unique_ptr<Task>>;

  struct Commit {
    std::optional<Error> failure;
    /// One that only read says nothing about the disk.
    bool wrote = false;
    std::chrono::nanoseconds time{};
  };

  void serve();
  Commit commit(Batch& batch);
  void finish(Batch& batch, const Commit& commit);
  void watch();

  loop::Loop& loop_;
  metrics::Metrics& metrics_;

  // The writer's thread.
  std::unique_ptr<Database> db_;
  Journal journal_;
  bool journal_is_current_ = false;

  // The loop's.
  std::size_t pending_ = 0;
  bool failing_ = false;
  bool stalled_ = false;
  loop::Millis waited_{};
  loop::Ticker watchdog_;

  // Shared.
  std::mutex mutex_;
  std::condition_variable wake_;
  Batch queue_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace gomoku::store
