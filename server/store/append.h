// Adding a command's events to a room's log, with all that must be in the same transaction.
#pragma once

#include <functional>

#include "room/error.h"
#include "room/summary.h"
#include "store/room_log.h"
#include "store/seeks.h"

namespace gomoku::store {

enum class Appended : std::uint8_t {
  stored,
  /// Another node has added to the log, or a new room's code is taken.
  conflict,
  /// One of the seeks has been withdrawn or answered.
  seek_gone
};

struct Append {
  Entry entry;
  /// Null for a move.
  std::unique_ptr<room::Consequences> follows;
  /// The two whom a new room brings together.
  std::optional<SeekPair> seeks;
  std::function<void(Expected<Appended>)> done;
  Appended outcome{};
};

/// Sets each one's outcome. It may be called again after a transaction that failed, or seemed to.
void store_appends(Database& db, RoomLog& log, std::span<Append> appends, std::int64_t now);

}  // namespace gomoku::store
