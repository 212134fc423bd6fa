#include "store/writer.h"

#include <utility>

#include "logging/log.h"

namespace gomoku::store {
namespace {

constexpr loop::Millis kWatchPeriod{250};
constexpr std::size_t kMaxPending = 200'000;

Error outage() { return {Code::unavailable, "the store is not available; try again shortly"}; }

/// Finds out whether writing works again. It must change a page: an empty transaction touches no disk.
class Probe final : public Writer::Task {
 public:
  void run(Database& db) override {
    db.run("INSERT INTO journal (room, last_seq, events) VALUES (0, 0, zeroblob(16384))");
    db.run("DELETE FROM journal WHERE n = last_insert_rowid()");
  }
  void finish(const Error* /*failure*/) override {}
};

}  // namespace

Error report(const Failure& failure) {
  logging::write(logging::Level::error, "store_failed", {{"cause", failure.what()}});
  return outage();
}

Writer::Writer(loop::Loop& loop, metrics::Metrics& metrics, std::unique_ptr<Database> db)
    : loop_(loop),
      metrics_(metrics),
      db_(std::move(db)),
      journal_(*db_),
      watchdog_(loop, kWatchPeriod, [this] { watch(); }),
      thread_([this] { serve(); }) {}

Writer::~Writer() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Writer::submit(std::unique_ptr<Task> task) {
  metrics_.store_queue = ++pending_;
  if (stalled_ || pending_ > kMaxPending) {
    loop_.post([this, refused = std::shared_ptr(std::move(task))] {
      metrics_.store_queue = --pending_;
      const Error error = outage();
      refused->finish(&error);
    });
    return;
  }
  {
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(task));
  }
  wake_.notify_one();
}

void Writer::serve() {
  for (;;) {
    auto batch = std::make_shared<Batch>();
    {
      std::unique_lock lock(mutex_);
      wake_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
      if (queue_.empty()) return;
      batch->swap(queue_);
    }
    const Commit outcome = commit(*batch);
    // Tasks hold things that belong to the loop, so this thread keeps no share in them.
    loop_.post([this, done = std::move(batch), outcome] { finish(*done, outcome); });
  }
}

Writer::Commit Writer::commit(Batch& batch) {
  const auto start = std::chrono::steady_clock::now();
  const std::int64_t changes_before = db_->total_changes();
  Commit outcome;
  try {
    db_->transact([&] {
      if (!journal_is_current_) journal_.recover();
      journal_is_current_ = false;
      for (const auto& task : batch) task->run(*db_);
      journal_.fold_some();
    });
    journal_is_current_ = true;
    outcome.wrote = db_->total_changes() != changes_before;
  } catch (const Failure& failure) {
    outcome.failure = report(failure);
  }
  outcome.time = std::chrono::steady_clock::now() - start;
  return outcome;
}

void Writer::finish(Batch& batch, const Commit& commit) {
  const bool was_healthy = is_healthy();
  if (commit.failure) ++metrics_.store_failures;
  if (commit.wrote) metrics_.commit.record(commit.time);
  failing_ = commit.failure || (failing_ && !commit.wrote);
  stalled_ = false;
  waited_ = {};
  if (is_healthy() && !was_healthy) logging::write(logging::Level::info, "store_recovered");
  for (auto& task : batch) {
    metrics_.store_queue = --pending_;
    std::exchange(task, nullptr)->finish(commit.failure ? &*commit.failure : nullptr);
  }
}

void Writer::watch() {
  if (pending_ == 0) {
    if (failing_) submit(std::make_unique<Probe>());
    return;
  }
  // Counting ticks, not reading the clock, keeps a frozen or starved process from blaming the disk.
  waited_ += kWatchPeriod;
  if (waited_ >= kStallTime && !stalled_) {
    stalled_ = true;
    logging::write(logging::Level::error, "store_stalled",
                   {{"waiting", static_cast<std::int64_t>(pending_)}});
  }
}

}  // namespace gomoku::store
