#include "store/postgres/shared_log.h"

#include <algorithm>
#include <vector>

#include "store/event_codec.h"
#include "store/postgres/binary.h"

namespace gomoku::store {

using room::RoomCode;

void SharedLog::append(std::span<Entry* const> entries) {
  if (entries.empty()) return;
  // An insert waits for a rival's transaction. Taking rooms in one order keeps two from waiting on each
  // other.
  std::vector<Entry*> sorted(entries.begin(), entries.end());
  std::ranges::sort(sorted, {}, &Entry::code);
  PostgresArray codes(Value::Type::integer);
  PostgresArray places = codes;
  PostgresArray ids = codes;
  PostgresArray events(Value::Type::blob);
  for (const Entry* entry : sorted) {
    codes.add(entry->code);
    places.add(entry->after);
    ids.add(entry->id);
    events.add(Blob{entry->events});
  }
  // OFFSET keeps the test for the room a look-up for each row, and so the rows in their order.
  Rows stored = db_.query(
      "INSERT INTO room_log (room, after_seq, id, events, format) SELECT *, ?5 FROM "
      "unnest(?1::int8[], ?2::int8[], ?3::int8[], ?4::bytea[]) entry (room, after_seq, id, events) "
      "WHERE EXISTS (SELECT FROM rooms WHERE code = entry.room OFFSET 0) ON CONFLICT DO NOTHING RETURNING "
      "room",
      codes.blob(), places.blob(), ids.blob(), events.blob(), kEventFormat);
  while (stored.next())
    (*std::ranges::lower_bound(sorted, stored.take<RoomCode>(), {}, &Entry::code))->is_stored = true;
}

bool SharedLog::holds(const Entry& entry) {
  return db_.value<std::int64_t>("SELECT id FROM room_log WHERE room = ?1 AND after_seq = ?2", entry.code,
                                 entry.after) == entry.id;
}

std::string SharedLog::read(RoomCode code) {
  return db_
      .value<std::string>("SELECT string_agg(events, '' ORDER BY after_seq) FROM room_log WHERE room = ?1",
                          code)
      .value_or("");
}

void SharedLog::erase(RoomCode code) { db_.run("DELETE FROM room_log WHERE room = ?1", code); }

void SharedLog::probe() {
  db_.run(
      "INSERT INTO room_log (room, after_seq, id, events, format) VALUES (0, pg_backend_pid(), 0, '', 0)");
  db_.run("DELETE FROM room_log WHERE room = 0 AND after_seq = pg_backend_pid()");
}

}  // namespace gomoku::store
