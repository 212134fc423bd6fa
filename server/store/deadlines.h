// Things to do later, kept in the database so that they outlast a restart. Any node may do one, and does it
// at least once: a handler that runs twice must do no harm.
#pragma once

#include <map>
#include <string>

#include "store/store.h"

namespace gomoku::store {

struct Deadline {
  /// Names the handler. With `subject`, it is the deadline's key.
  std::string kind;
  std::int64_t subject = 0;
  /// Anything else that the handler needs.
  std::int64_t detail = 0;
  /// As `Loop::stamp_ms` counts.
  std::int64_t due_ms = 0;
};

/// Call it in the transaction that gives rise to the deadline. It replaces one with the same key.
void set_deadline(Database& db, const Deadline& deadline);

class Deadlines {
 public:
  /// One that refuses is tried again some seconds later.
  using Handler = std::function<Async<>(Deadline)>;

  Deadlines(loop::Loop& loop, Store& store);

  void handle(std::string kind, Handler handler) { handlers_[std::move(kind)] = std::move(handler); }

 private:
  void poll();
  Async<> start_due();
  Async<> run(Deadline deadline);

  loop::Loop& loop_;
  Store& store_;
  std::map<std::string, Handler> handlers_;
  bool polling_ = false;
  loop::Ticker ticker_;
};

}  // namespace gomoku::store
