// Adding a command's events to a room's log, with all that must be in the same transaction.
#pragma once

#include <functional>
#include <vector>

#include "loop/async.h"
#include "store/room_log.h"

namespace gomoku::store {

enum class Appended : std::uint8_t {
  stored,
  /// Another node has added to the log, or a new room's code is taken.
  conflict,
  /// The caller's own condition did not hold.
  declined
};

/// A row of a table whose key is `id`.
struct RowKey {
  std::string_view table;
  std::int64_t id = 0;
};

/// What the caller adds to an append's transaction. Each part may be empty, and runs on the writer's thread.
struct Effects {
  /// Runs first. Any answer but `stored` keeps the events out, and must leave nothing changed.
  std::function<Appended(Database&)> admit;
  /// Once the events are in: changes rows that belong to this room alone.
  std::function<void(Database&)> record;
  /// Then changes rows that other rooms change too, and that `locks` guards.
  std::function<void(Database&)> record_shared;
  std::vector<RowKey> locks;
  /// The room with the events applied, if a snapshot is due.
  std::string snapshot;
};

struct Append {
  Entry entry;
  /// Null for a move.
  std::unique_ptr<Effects> effects;
  Callback<Appended> done;
  Appended outcome{};
  bool has_failed = false;
};

/// Sets each one's outcome. It may be called again after a transaction that failed, or seemed to.
void store_appends(Database& db, RoomLog& log, std::span<Append> appends);

}  // namespace gomoku::store
