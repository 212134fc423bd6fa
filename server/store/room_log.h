// The rooms' logs. Each database keeps them in the way that is cheapest there.
#pragma once

#include <span>
#include <string>
#include <vector>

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

/// The last of a room's events, which are not yet among its rows in `room_log`.
struct Tail {
  /// The log's length with them; zero if there are none.
  room::Seq last{};
  std::string events;
};

/// Call every member inside a transaction, unless `can_append_alone` says otherwise.
class RoomLog {
 public:
  virtual ~RoomLog() = default;

  /// Call it first, and after any rollback. It changes nothing, and gives any damage that it met.
  virtual std::vector<Damage> recover() = 0;
  /// Stores, and marks as stored, each entry that continues its room's log. A room has one at most.
  virtual void append(std::span<Entry* const> entries) = 0;
  /// Whether the next `append`, of so many entries, will be one statement, which needs no transaction around
  /// it.
  virtual bool can_append_alone(std::size_t entries) const = 0;
  /// Whether an earlier transaction stored this very entry.
  virtual bool holds(const Entry& entry) = 0;
  /// What a reader of the room needs besides the tables. Only SQLite has tails.
  virtual Tail tail(room::RoomCode code) = 0;
  /// Moves the room's tail into its rows.
  virtual void fold(room::RoomCode code) = 0;
  /// Call it after deleting the room's row, and again until it is true: a long log goes a part at a time.
  virtual bool erase(room::RoomCode code) = 0;
  /// Writes something that changes nothing, to find out whether writing works.
  virtual void probe() = 0;
};

/// The entries that SQLite's journal gathers before it is folded. Start-up reads that many at most.
inline constexpr std::size_t kFoldAfter = 200'000;

std::unique_ptr<RoomLog> open_room_log(Database& db, std::size_t fold_after = kFoldAfter);

}  // namespace gomoku::store
