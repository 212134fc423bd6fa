#include "store/check.h"

#include "store/columns.h"
#include "store/snapshot.h"
#include "store/stored_room.h"

namespace gomoku::store {
namespace {

using room::RoomCode;

/// What `read` finds wrong, if anything.
template <class Read>
std::optional<std::string> damage_in(Read read) {
  try {
    read();
    return std::nullopt;
  } catch (const Damage& damage) {
    return damage.what();
  }
}

void check_room(Database& db, RoomCode code, const Tail& tail, const DamageList& found) {
  const std::string name = "room " + text_of(code) + ": ";
  bool has_snapshot = false;
  if (const auto damage = damage_in([&] { has_snapshot = read_snapshot(db, code).has_value(); }))
    found("snapshot of " + name + *damage + "; the log is read instead");
  std::optional<room::Room> room;
  if (const auto damage = damage_in([&] { room = read_room(db, code, tail); })) return found(name + *damage);
  const game::Terms& terms = room->settings.terms;
  if (!db.value<int>(
          "SELECT 1 FROM rooms WHERE code = ?1 AND rule = ?2 AND size = ?3 AND opening = ?4 AND status = ?5",
          code, name_of(terms.rule), terms.size, name_of(terms.opening), name_of(room->round.status))) {
    found(name + "its line in the lobby disagrees with its log; it still opens");
  }
  std::string events;
  if (const auto damage =
          has_snapshot ? damage_in([&] { read_whole_room(db, code, tail, events); }) : std::nullopt)
    found(name + *damage + "; it still opens from its snapshot");
}

}  // namespace

bool check_sqlite_file(Database& db, const DamageList& found) {
  std::vector<std::string> flaws;
  try {
    flaws = take_column<std::string>(db.query("PRAGMA integrity_check(20)"));
    std::erase(flaws, "ok");
  } catch (const Damage& damage) {
    flaws = {damage.what()};
  }
  for (const std::string& flaw : flaws) found("database: " + flaw.substr(flaw.rfind('\n') + 1));
  return flaws.empty();
}

void check_store(Database& db, SchemaParts parts, const DamageList& found) {
  db.read_snapshot([&] {
    if (!db.is_postgres()) {
      for (const auto& table :
           take_column<std::string>(db.query("SELECT DISTINCT [table] FROM pragma_foreign_key_check")))
        found("database: rows of " + table + " belong to a room or player that is missing");
    }
    const auto log = open_room_log(db);
    for (const Damage& damage : log->recover()) found(std::string("journal: ") + damage.what());
    for (const RoomCode code : take_column<RoomCode>(db.query("SELECT code FROM rooms ORDER BY n")))
      check_room(db, code, log->tail(code), found);
    for (const SchemaPart& part : parts) {
      if (part.check != nullptr) part.check(db, found);
    }
  });
}

}  // namespace gomoku::store
