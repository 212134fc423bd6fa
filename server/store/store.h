// The durable store, as the event loop sees it. One thread writes, and each of its commits takes whatever
// queued during the one before; another thread reads. Both serve their askers in turn, so work that a client
// can ask for names that client. Every answer comes on the loop, after the commit.
#pragma once

#include <functional>
#include <memory>

#include "loop/workers.h"
#include "metrics/metrics.h"
#include "room/event.h"
#include "store/connect.h"
#include "store/writer.h"

namespace gomoku::store {

/// A job is a function of a `Database&` and its own arguments. It gives a value, nothing, or an `Expected`.
template <class Result>
struct ValueOf {
  using Type = Result;
};
template <class Value>
struct ValueOf<Expected<Value>> {
  using Type = Value;
};
template <class Job, class... Arguments>
using JobValue = typename ValueOf<std::invoke_result_t<const Job&, Database&, const Arguments&...>>::Type;

class Store {
 public:
  using Options = store::Options;

  Store(loop::Loop& loop, metrics::Metrics& metrics, Connections connections, const Options& options);

  /// Adds `events` to a log that now has `after` of them. `effects` may be null. On a shared database, events
  /// that are refused as `unavailable` may have been stored all the same.
  void append(room::RoomCode code, room::Seq after, const room::Events& events,
              std::unique_ptr<Effects> effects, Callback<Appended> done, const loop::Asker& asker = {});

  /// Runs `job(db, arguments...)` inside a transaction. A job that refuses must do so before it changes
  /// anything. After an interruption it runs again, and its first run may have been committed: that must do
  /// no harm.
  template <class Job, class... Arguments, class T = JobValue<Job, Arguments...>>
  Async<T> write_for(loop::Asker asker, Job job, Arguments... arguments) {
    return write_work<T>(std::move(asker), bind<T>(std::move(job), std::move(arguments)...));
  }

  /// Runs `job(db, arguments...)` on the reader, which sees every commit that has been reported.
  template <class Job, class... Arguments, class T = JobValue<Job, Arguments...>>
  Async<T> read_for(loop::Asker asker, Job job, Arguments... arguments) {
    return read_guarded<T>(std::move(asker), bind<T>(std::move(job), std::move(arguments)...));
  }

  // The same two, for the server's own work.
  template <class Job, class... Arguments>
  auto write(Job job, Arguments... arguments) {
    return write_for({}, std::move(job), std::move(arguments)...);
  }
  template <class Job, class... Arguments>
  auto read(Job job, Arguments... arguments) {
    return read_for({}, std::move(job), std::move(arguments)...);
  }

  /// Pass it to a job that `write` runs, and use it nowhere else.
  RoomLog* log() { return &writer_.log(); }

  /// Whether a reader of a room needs its `RoomLog::tail` too.
  bool has_tails() const { return !connections_.reader->is_postgres(); }

  NodeId node() const { return node_; }
  /// Null unless other nodes may share the database.
  Channel* channel() const { return connections_.channel.get(); }

  /// False from a failed or stalled commit until the next that succeeds.
  bool is_healthy() const { return !out_since(); }
  std::optional<loop::Instant> out_since() const { return writer_.out_since(); }
  /// Whether all work has been answered.
  bool is_idle() const { return writer_.pending() == 0 && reader_.pending() == 0; }

 private:
  template <class T>
  using Work = std::function<Expected<T>(Database&)>;

  template <class T, class Job, class... Arguments>
  static Work<T> bind(Job job, Arguments... arguments) {
    return [job = std::move(job), ... arguments = std::move(arguments)](Database& db) -> Expected<T> {
      if constexpr (std::is_void_v<decltype(job(db, arguments...))>) {
        job(db, arguments...);
        return {};
      } else {
        return job(db, arguments...);
      }
    };
  }

  template <class T>
  Async<T> write_work(loop::Asker asker, Work<T> work) {
    return Async<T>([this, asker = std::move(asker), work = std::move(work)](Callback<T> done) mutable {
      writer_.submit(asker, std::make_unique<Write<T>>(std::move(work), std::move(done)));
    });
  }

  template <class T>
  Async<T> read_guarded(loop::Asker asker, Work<T> work) {
    return reader_.run(std::move(asker),
                       [&db = *connections_.reader, work = std::move(work)]() -> Expected<T> {
                         try {
                           return persist([&] { return work(db); });
                         } catch (const Damage& damage) {
                           return refuse(report("row_damaged", damage));
                         } catch (const std::exception& failure) {
                           return refuse(report(failure));
                         }
                       });
  }

  template <class T>
  class Write final : public Writer::Task {
   public:
    Write(Work<T> work, Callback<T> done) : work_(std::move(work)), done_(std::move(done)) {}

    void run(Database& db) override { outcome_.emplace(work_(db)); }

    void finish(const Error* failure) override {
      done_(failure != nullptr ? Expected<T>(refuse(*failure)) : std::move(*outcome_));
    }

   private:
    Work<T> work_;
    Callback<T> done_;
    std::optional<Expected<T>> outcome_;
  };

  const NodeId node_;
  std::uint64_t last_entry_id_;
  Connections connections_;
  Writer writer_;
  loop::Workers reader_;
};

}  // namespace gomoku::store
