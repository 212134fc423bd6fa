// The table `journal`, which holds commits in the order that they were made. A row names its rooms only
// inside its bytes, so nothing could tell whose moves a damaged one held. Each commit is therefore written
// twice, as rows 2k and 2k + 1 with a checksum: the second back to front, so that one cause does not hurt
// both alike. Release 1.0 wrote each once, with none.
#pragma once

#include <vector>

#include "room/ids.h"
#include "store/database.h"

namespace gomoku::store {

/// One command's events. With no events and no length, it says that the room has been erased.
struct JournalEntry {
  room::RoomCode code{};
  room::Seq last{};
  std::string_view events;

  bool is_erasure() const { return last == room::Seq{} && events.empty(); }
};

void put_entry(std::string& out, const JournalEntry& entry);
/// Throws `Damage`.
JournalEntry take_entry(std::string_view& in);

class JournalRows {
 public:
  explicit JournalRows(Database& db) : db_(db) {}

  /// Gives every commit's entries once, end to end. Call it first, and after any rollback.
  std::string read_all(std::vector<Damage>& damage);
  void add(std::string_view entries);

  std::int64_t last_row() const { return 2 * next_commit_ - 1; }
  /// Deletes a bounded number of the oldest rows, up to that one. False if there were none.
  bool delete_some(std::int64_t through);

 private:
  Database& db_;
  std::int64_t next_commit_ = 1;
};

}  // namespace gomoku::store
