// The durable store, as the event loop sees it. One thread writes, and each of its commits takes whatever
// queued during the one before; another thread reads. Every `done` runs on the loop, after the commit.
#pragma once

#include <functional>
#include <memory>

#include "loop/workers.h"
#include "metrics/metrics.h"
#include "room/summary.h"
#include "store/connect.h"
#include "store/writer.h"

namespace gomoku::store {

struct LoadedRoom {
  room::Room room;
  room::PerSeat<std::string> names;
};

/// What a job's caller gets: its result, or `unavailable`. A job may itself return an `Expected`.
template <class T>
struct OutcomeOf {
  using Type = Expected<T>;
};
template <class T>
struct OutcomeOf<Expected<T>> {
  using Type = Expected<T>;
};
template <class Job>
using Outcome = typename OutcomeOf<std::invoke_result_t<Job&, Database&>>::Type;

class Store {
 public:
  using Options = store::Options;

  Store(loop::Loop& loop, metrics::Metrics& metrics, Connections connections, const Options& options);

  /// Adds `events` to the log of a room that is now as `before`. What follows from them (the lobby's line,
  /// a finished game, ratings) goes into the same transaction, as does the answer to a new room's `seeks`.
  /// On a shared database, events that are refused as `unavailable` may have been stored all the same.
  void append(room::RoomCode code, const room::Room& before, const room::Events& events,
              std::function<void(Expected<Appended>)> done, std::optional<SeekPair> seeks = std::nullopt);

  void load(room::RoomCode code, std::function<void(Expected<LoadedRoom>)> done);

  /// Drops a room and its log, unless it has been touched since then. Its finished games stay.
  void expire_room(room::RoomCode code, std::int64_t untouched_since);

  /// Runs `job(Database&)` inside a transaction. A job that refuses must do so before it changes anything.
  /// After an interruption it runs again, and its first run may have been committed: that must do no harm.
  template <class Job, class Done>
  void write(Job job, Done done) {
    writer_.submit(std::make_unique<Write<Job, Done>>(std::move(job), std::move(done)));
  }

  template <class Job>
  void write(Job job) {
    write(std::move(job), [](const Outcome<Job>& /*unused*/) {});
  }

  /// Runs `job(Database&)` on the reader, which sees every commit that has been reported.
  template <class Job, class Done>
  void read(Job job, Done done) {
    auto guarded = [&db = *connections_.reader, job = std::move(job)]() mutable -> Outcome<Job> {
      try {
        return persist([&] { return job(db); });
      } catch (const Failure& failure) {
        return refuse(report(failure));
      }
    };
    if (!reader_.run(std::move(guarded), done))
      done(Outcome<Job>(refuse(Code::unavailable, "the server is too busy")));
  }

  NodeId node() const { return node_; }
  /// Null unless other nodes may share the database.
  Channel* channel() const { return connections_.channel.get(); }

  /// False from a failed or stalled commit until the next that succeeds.
  bool is_healthy() const { return !out_since(); }
  std::optional<loop::Instant> out_since() const { return writer_.out_since(); }
  /// Whether every `done` has run.
  bool is_idle() const { return writer_.pending() == 0 && reader_.pending() == 0; }

 private:
  template <class Job, class Done>
  class Write final : public Writer::Task {
   public:
    Write(Job job, Done done) : job_(std::move(job)), done_(std::move(done)) {}

    void run(Database& db) override {
      if constexpr (std::is_void_v<std::invoke_result_t<Job&, Database&>>) {
        job_(db);
        outcome_.emplace();
      } else {
        outcome_.emplace(job_(db));
      }
    }

    void finish(const Error* failure) override {
      done_(failure != nullptr ? Outcome<Job>(refuse(*failure)) : std::move(*outcome_));
    }

   private:
    Job job_;
    Done done_;
    std::optional<Outcome<Job>> outcome_;
  };

  const NodeId node_;
  std::uint64_t last_entry_id_;
  Connections connections_;
  Writer writer_;
  loop::Workers reader_;
};

}  // namespace gomoku::store
