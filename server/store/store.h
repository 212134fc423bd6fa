// The durable store, as the event loop sees it. One thread writes, and each of its commits takes whatever
// queued during the one before; another thread reads. Every `done` runs on the loop, after the commit.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "loop/workers.h"
#include "metrics/metrics.h"
#include "room/summary.h"
#include "store/sqlite/data_folder.h"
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
  /// Opens and migrates the database in `folder`. Throws `Failure` with a line for the operator.
  Store(loop::Loop& loop, metrics::Metrics& metrics, const std::filesystem::path& folder);

  /// Adds `events` to the log of a room that is now as `before`. What follows from them (the lobby's line,
  /// a finished game, ratings) goes into the same transaction. `done` gets false if the room is new and
  /// its code is taken.
  void append(room::RoomCode code, const room::Room& before, const room::Events& events,
              std::function<void(Expected<bool>)> done);

  void load(room::RoomCode code, std::function<void(Expected<LoadedRoom>)> done);

  /// Drops rooms and their logs. Their finished games stay.
  void delete_rooms(std::vector<room::RoomCode> codes);

  /// Runs `job(Database&)` inside a transaction. A job that refuses must do so before it changes anything.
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
    const auto guarded = [this, job = std::move(job)]() mutable -> Outcome<Job> {
      try {
        return job(*reader_db_);
      } catch (const Failure& failure) {
        return refuse(report(failure));
      }
    };
    if (!reader_.run(guarded, done)) done(Outcome<Job>(refuse(Code::unavailable, "the server is too busy")));
  }

  /// False from a failed or stalled commit until the next that succeeds.
  bool is_healthy() const { return writer_.is_healthy(); }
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

  loop::Loop& loop_;
  DataFolder folder_;
  Writer writer_;
  std::unique_ptr<Database> reader_db_;
  loop::Workers reader_;
};

}  // namespace gomoku::store
