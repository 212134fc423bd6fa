// Rooms' logs in SQLite, which only this process writes. A whole commit's entries go into one row of a
// table in arrival order, at a small part of the cost of a table keyed by room; they are folded into
// per-room rows a few rooms at a time. What is not yet folded is also held in memory, so that table is read
// only at start-up.
#pragma once

#include <unordered_map>
#include <vector>

#include "store/room_log.h"
#include "store/sqlite/journal_rows.h"

namespace gomoku::store {

class Journal final : public RoomLog {
 public:
  Journal(Database& db, std::size_t fold_after) : db_(db), rows_(db), fold_after_(fold_after) {}

  std::vector<Damage> recover() override;
  /// Also does a small, bounded part of any folding that is due.
  void append(std::span<Entry* const> entries) override;
  bool can_append_alone(std::size_t entries) const override { return !is_fold_due(entries); }
  bool holds(const Entry& /*entry*/) override { return false; }
  Tail tail(room::RoomCode code) override;
  void fold(room::RoomCode code) override;
  bool erase(room::RoomCode code) override;
  void probe() override;

 private:
  bool is_fold_due(std::size_t more) const {
    return fold_through_ || entries_since_fold_ + more >= fold_after_;
  }
  void sort_into_tails();
  void continue_fold();

  Database& db_;
  JournalRows rows_;
  std::size_t fold_after_;
  /// Entries that are not in the tails yet. Sorting many at once costs far fewer cache misses.
  std::string unsorted_;
  std::unordered_map<room::RoomCode, Tail> tails_;
  std::size_t entries_since_fold_ = 0;
  /// The rooms that the current fold has yet to reach.
  std::vector<room::RoomCode> folding_;
  /// The last journal row that the current fold covers.
  std::optional<std::int64_t> fold_through_;
};

}  // namespace gomoku::store
