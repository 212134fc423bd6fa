#include "store/append.h"

#include "store/games.h"
#include "store/rooms.h"

namespace gomoku::store {
namespace {

/// Takes a new room's code, and its seeks.
Appended make_way(Database& db, const Append& append, std::int64_t now) {
  const room::RoomCode code = append.entry.code;
  if (!register_room(db, append.follows->listing, now)) return Appended::conflict;
  if (!append.seeks || answer_seeks(db, *append.seeks, code)) return Appended::stored;
  unregister_room(db, code);
  return Appended::seek_gone;
}

}  // namespace

void store_appends(Database& db, RoomLog& log, std::span<Append> appends, std::int64_t now) {
  std::vector<Entry*> entries;
  entries.reserve(appends.size());
  for (Append& append : appends) {
    append.entry.is_stored = false;
    append.outcome = append.entry.after == room::Seq{} ? make_way(db, append, now) : Appended::stored;
    if (append.outcome == Appended::stored) entries.push_back(&append.entry);
  }
  log.append(entries);
  for (Append& append : appends) {
    if (append.outcome == Appended::seek_gone) continue;
    if (!append.entry.is_stored) {
      append.outcome = log.holds(append.entry) ? Appended::stored : Appended::conflict;
    } else if (append.follows) {
      update_listing(db, append.follows->listing, now);
      if (append.follows->finished) archive_game(db, *append.follows->finished);
    }
  }
}

}  // namespace gomoku::store
