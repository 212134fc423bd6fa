// Rooms' logs in SQLite, which only this process writes. A whole commit's entries go into one row of a
// table in arrival order, at a small part of the cost of a table keyed by room; they are folded into
// per-room rows a few rooms at a time. What is not yet folded is also held in memory, so that table is read
// only at start-up.
#pragma once

#include <unordered_map>
#include <vector>

#include "store/room_log.h"

namespace gomoku::store {

class Journal final : public RoomLog {
 public:
  Journal(Database& db, std::size_t fold_after) : db_(db), fold_after_(fold_after) {}

  void recover() override;
  /// Also does a small, bounded part of any folding that is due.
  void append(std::span<Entry* const> entries) override;
  bool holds(const Entry& /*entry*/) override { return false; }
  std::string read(room::RoomCode code) override;
  void erase(room::RoomCode code) override;
  void probe() override;

 private:
  struct Tail {
    room::Seq last{};
    std::string events;
  };

  void sort_into_tails();
  void start_fold();
  void continue_fold(std::size_t rooms);

  Database& db_;
  std::size_t fold_after_;
  /// Rows that are not in the tails yet. Sorting many at once costs far fewer cache misses.
  std::string unsorted_;
  /// Between folds, it has every room that the table mentions.
  std::unordered_map<room::RoomCode, Tail> tails_;
  std::size_t entries_since_fold_ = 0;
  /// The rooms that the current fold has yet to reach, and the last journal row that it will cover.
  std::vector<room::RoomCode> folding_;
  std::int64_t fold_through_ = 0;
};

}  // namespace gomoku::store
