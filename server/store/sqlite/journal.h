// Rooms' logs in SQLite. Appends go to one table in arrival order, which costs a tenth of a table keyed
// by room; they are folded into per-room rows a few rooms at a time. What is not yet folded is also held
// in memory, so that table is read only at start-up.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "room/ids.h"
#include "store/sqlite/database.h"

namespace gomoku::store {

/// Call every member inside a transaction, and `recover` first and after any rollback.
class Journal {
 public:
  /// Folding starts when `fold_after` appends have gathered.
  explicit Journal(Database& db, std::size_t fold_after = 50'000) : db_(db), fold_after_(fold_after) {}

  void recover();
  void append(room::RoomCode code, room::Seq last_seq, std::string_view events);
  /// All of a room's events, encoded. Empty if there is no such room.
  std::string read(room::RoomCode code);

  /// Does a small, bounded part of any folding that is due.
  void fold_some();
  void fold_all();

 private:
  struct Tail {
    room::Seq last_seq{};
    std::string events;
  };

  void remember(room::RoomCode code, room::Seq last_seq, std::string_view events);
  void start_fold();
  void continue_fold(std::size_t rooms);

  Database& db_;
  std::size_t fold_after_;
  std::unordered_map<room::RoomCode, Tail> tails_;
  std::size_t appends_since_fold_ = 0;
  /// The rooms that the current fold has yet to reach, and the last journal row that it will cover.
  std::vector<room::RoomCode> folding_;
  std::int64_t fold_through_ = 0;
};

}  // namespace gomoku::store
