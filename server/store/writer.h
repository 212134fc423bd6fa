// The thread that writes, with its group commit and its health.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "loop/workers.h"
#include "metrics/metrics.h"
#include "store/append.h"
#include "store/failures.h"
#include "store/move_pace.h"
#include "store/node.h"

namespace gomoku::store {

struct Options {
  NodeId node{};
  /// The most writes, and the most reads, that may wait.
  int queue = 200'000;
  /// While many write at once, how long a small batch waits for more, from the start of the last commit.
  int commit_interval_ms = 0;
  /// How long a lone move waits for a second, if one is likely to come by then. It needs an interval too.
  int commit_partner_ms = 0;
  /// Without threads, the loop does the work between its other tasks, and a run can be repeated exactly.
  bool has_threads = true;
  std::size_t fold_after = kFoldAfter;
};

class Writer {
 public:
  class Task {
   public:
    virtual ~Task() = default;
    /// On the writer's thread, inside a transaction. It runs again if that is interrupted.
    virtual void run(Database& db) = 0;
    /// On the loop, always later than `submit`. `failure` is null if the transaction was committed.
    virtual void finish(const Error* failure) = 0;

   private:
    friend class Writer;
    bool has_failed_ = false;
  };

  /// A commit that takes this long counts as an outage, and new work is refused until it ends.
  static constexpr loop::Millis kStallTime{3000};

  Writer(loop::Loop& loop, metrics::Metrics& metrics, std::unique_ptr<Database> db, const Options& options);

  /// A commit takes every plain move that waits, and a bounded share of the rest, from each asker in turn.
  /// Within it, appends come before tasks. One that throws is refused, and the rest go on without it.
  void submit(const loop::Asker& asker, Append append);
  void submit(const loop::Asker& asker, std::unique_ptr<Task> task);

  /// When the commit began that is stalled, or that was the first to fail. Nothing while all is well.
  std::optional<loop::Instant> out_since() const { return out_since_; }
  std::size_t pending() const { return pending_; }
  /// For tasks only.
  RoomLog& log() { return *log_; }

 private:
  using Part = std::variant<Append, std::unique_ptr<Task>>;

  struct Batch {
    std::vector<Append> appends;
    std::vector<std::unique_ptr<Task>> tasks;

    void add(Part part);
    std::size_t size() const { return appends.size() + tasks.size(); }
    bool is_empty() const { return size() == 0; }
  };

  struct Commit {
    std::optional<Error> failure;
    /// One that only read says nothing about the disk.
    bool wrote = false;
    std::chrono::nanoseconds time{};
  };

  bool admit(std::size_t held);
  void wait_in_turn(const loop::Asker& asker, Part part);
  void end_wait_for_partner();
  void start_when_due();
  void start_commit();
  Commit commit();
  bool is_one_statement() const;
  void run_batch(bool is_in_doubt);
  void finish(const Commit& outcome);
  void answer(Batch& batch, const Error* failure);
  void watch();

  loop::Loop& loop_;
  metrics::Metrics& metrics_;
  const std::size_t max_pending_;
  const loop::Millis interval_;
  const loop::Millis partner_wait_;

  // The writer's thread, from `start_commit` to `finish`.
  std::unique_ptr<Database> db_;
  std::unique_ptr<RoomLog> log_;
  bool log_is_current_ = false;
  Batch writing_;

  // The loop's.
  /// Plain moves, which all go into the next commit.
  Batch waiting_;
  loop::FairQueue<Part> in_turn_;
  Batch refused_;
  std::size_t pending_ = 0;
  /// A commit is being made, or is about to start.
  bool busy_ = false;
  MovePace pace_;
  bool awaits_partner_ = false;
  bool failing_ = false;
  bool stalled_ = false;
  loop::Instant began_;
  loop::Instant next_due_;
  loop::Timer starter_;
  loop::Millis waited_{};
  std::optional<loop::Instant> out_since_;
  loop::Ticker watchdog_;

  loop::Workers thread_;
};

}  // namespace gomoku::store
