#include "store/log_rows.h"

#include "store/checksum.h"
#include "store/event_codec.h"

namespace gomoku::store {
namespace {

using room::RoomCode;
using room::Seq;

/// Bounds the memory that a long log takes.
constexpr int kRowsAtOnce = 2000;

void require_length(const room::Room& room, Seq length) {
  if (room.seq != length) throw Damage("events are missing near number " + text_of(room.seq));
}

}  // namespace

void apply_checked(room::Room& room, std::string_view events) {
  while (!events.empty()) {
    const room::Event event = take_event(events);
    require_no(find_flaw(room, event));
    room::apply(room, event);
  }
}

void require_no(room::Flaw flaw) {
  if (flaw) throw Damage(std::string(*flaw));
}

void require_checksum(RoomCode code, Seq key, std::string_view events, std::optional<std::int64_t> checksum) {
  if (checksum && *checksum != checksum_of(code, key, events))
    throw Damage("a checksum is wrong near event " + text_of(key));
}

void put_log_row(Database& db, RoomCode code, Seq after, Seq last, std::string_view events) {
  if (db.is_postgres()) {
    db.run(
        "INSERT INTO room_log (room, after_seq, id, events, checksum, format) "
        "SELECT code, ?2, 0, ?3::bytea, ?4, ?5 FROM rooms WHERE code = ?1",
        code, after, Blob{events}, checksum_of(code, after, events), kEventFormat);
  } else {
    db.run(
        "INSERT INTO room_log (room, last_seq, events, checksum) SELECT code, ?2, ?3, ?4 FROM rooms WHERE "
        "code = ?1",
        code, last, Blob{events}, checksum_of(code, last, events));
  }
  db.run("UPDATE rooms SET log_length = ?2 WHERE code = ?1 AND log_length < ?2", code, last);
}

void replay_log(Database& db, RoomCode code, const Tail& tail, room::Room& room,
                const std::function<void(std::string_view)>& visit) {
  const auto apply = [&](std::string_view events) {
    apply_checked(room, events);
    if (visit) visit(events);
  };
  for (int count = kRowsAtOnce; count == kRowsAtOnce;) {
    Rows rows = db.query(db.pick("SELECT last_seq, events, checksum FROM room_log "
                                 "WHERE room = ?1 AND last_seq > ?2 ORDER BY last_seq LIMIT ?3",
                                 "SELECT after_seq, events, checksum FROM room_log "
                                 "WHERE room = ?1 AND after_seq >= ?2 ORDER BY after_seq LIMIT ?3"),
                         code, room.seq, kRowsAtOnce);
    for (count = 0; rows.next(); ++count) {
      const auto key = rows.take<Seq>();
      const auto events = rows.take<std::string>();
      require_checksum(code, key, events, rows.take<std::optional<std::int64_t>>());
      if (db.is_postgres()) require_length(room, key);
      apply(events);
      if (!db.is_postgres()) require_length(room, key);
    }
  }
  // A tail may have been folded since it was taken.
  if (tail.last > room.seq) {
    apply(tail.events);
    require_length(room, tail.last);
  }
  if (room.seq == Seq{}) throw Damage("its log is missing");
  require_no(find_flaw(room));
}

}  // namespace gomoku::store
