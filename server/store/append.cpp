#include "store/append.h"

#include "store/games.h"
#include "store/postgres/binary.h"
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

/// No other node may change a rating between our reading and writing it. Taking the rows all at once, in one
/// order, keeps two nodes from waiting on each other.
void lock_players(Database& db, std::span<const room::FinishedGame* const> games) {
  PostgresArray ids(Value::Type::integer);
  for (const room::FinishedGame* game : games) {
    ids.add(game->black.sitter.player);
    ids.add(game->white.sitter.player);
  }
  db.run("SELECT FROM players WHERE id = ANY (?1::int8[]) ORDER BY id FOR NO KEY UPDATE", ids.blob());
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
  std::vector<const room::FinishedGame*> finished;
  for (Append& append : appends) {
    if (append.outcome == Appended::seek_gone) continue;
    if (!append.entry.is_stored) {
      append.outcome = log.holds(append.entry) ? Appended::stored : Appended::conflict;
    } else if (append.follows) {
      update_listing(db, append.follows->listing, now);
      if (append.follows->finished) finished.push_back(&*append.follows->finished);
    }
  }
  if (db.is_postgres() && !finished.empty()) lock_players(db, finished);
  for (const room::FinishedGame* game : finished) archive_game(db, *game);
}

}  // namespace gomoku::store
