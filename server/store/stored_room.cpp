#include "store/stored_room.h"

#include "store/failures.h"
#include "store/log_rows.h"
#include "store/snapshot.h"

namespace gomoku::store {
namespace {

using room::RoomCode;

/// The log has at least so many events, which shows when its end has been lost.
std::optional<room::Seq> least_length(Database& db, RoomCode code) {
  return db.value<room::Seq>("SELECT log_length FROM rooms WHERE code = ?1", code);
}

room::Room starting_point(Database& db, RoomCode code) {
  try {
    return read_snapshot(db, code).value_or(room::Room());
  } catch (const Damage& damage) {
    report("snapshot_damaged", Damage("room " + text_of(code) + ": " + damage.what()));
    return {};
  }
}

std::optional<room::Room> read_from(room::Room room, Database& db, RoomCode code, const Tail& tail,
                                    const std::function<void(std::string_view)>& visit) {
  const auto length = least_length(db, code);
  if (!length) return std::nullopt;
  try {
    replay_log(db, code, tail, room, visit);
    if (room.seq < *length) throw Damage("events are missing after number " + text_of(room.seq));
  } catch (const Damage&) {
    if (!least_length(db, code)) return std::nullopt;  // It has expired meanwhile.
    throw;
  }
  return room;
}

}  // namespace

std::optional<room::Room> read_room(Database& db, RoomCode code, const Tail& tail) {
  return read_from(starting_point(db, code), db, code, tail, {});
}

std::optional<room::Room> read_whole_room(Database& db, RoomCode code, const Tail& tail,
                                          std::string& events) {
  return read_from({}, db, code, tail, [&](std::string_view bytes) { events += bytes; });
}

}  // namespace gomoku::store
