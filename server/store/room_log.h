// The rooms' logs. Each database keeps them in the way that is cheapest there.
#pragma once

#include <span>
#include <string>

#include "room/ids.h"
#include "store/database.h"

namespace gomoku::store {

/// One command's events.
struct Entry {
  room::RoomCode code{};
  /// The log's length before and after them.
  room::Seq after{};
  room::Seq last{};
  std::string events;
  /// Finds the entry again after a commit whose outcome was not heard.
  std::int64_t id = 0;
  bool is_stored = false;
};

/// Call every member inside a transaction.
class RoomLog {
 public:
  virtual ~RoomLog() = default;

  /// Call it first, and after any rollback.
  virtual void recover() = 0;
  /// Stores, and marks as stored, each entry that continues its room's log. A room has one at most.
  virtual void append(std::span<Entry* const> entries) = 0;
  /// Whether an earlier transaction stored this very entry.
  virtual bool holds(const Entry& entry) = 0;
  /// All of a room's events, encoded. Empty if there is no such room.
  virtual std::string read(room::RoomCode code) = 0;
  /// Call it after deleting the room's row.
  virtual void erase(room::RoomCode code) = 0;
  /// Writes something that changes nothing, to find out whether writing works.
  virtual void probe() = 0;
};

/// The entries that SQLite's journal gathers before it is folded. Start-up reads that many at most.
inline constexpr std::size_t kFoldAfter = 200'000;

std::unique_ptr<RoomLog> open_room_log(Database& db, std::size_t fold_after = kFoldAfter);

}  // namespace gomoku::store
