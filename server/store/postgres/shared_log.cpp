#include "store/postgres/shared_log.h"

#include <algorithm>
#include <vector>

#include "store/checksum.h"
#include "store/event_codec.h"
#include "store/postgres/binary.h"

namespace gomoku::store {
namespace {

/// Adds a few milliseconds to a commit.
constexpr int kRowsPerErasure = 2000;

}  // namespace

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
  PostgresArray checksums = codes;
  PostgresArray events(Value::Type::blob);
  for (const Entry* entry : sorted) {
    codes.add(entry->code);
    places.add(entry->after);
    ids.add(entry->id);
    events.add(Blob{entry->events});
    checksums.add(checksum_of(entry->code, entry->after, entry->events));
  }
  // OFFSET keeps the test for the room a look-up for each row, and so the rows in their order.
  Rows stored = db_.query(
      "INSERT INTO room_log (room, after_seq, id, events, checksum, format) SELECT *, ?6 FROM "
      "unnest(?1::int8[], ?2::int8[], ?3::int8[], ?4::bytea[], ?5::int8[]) entry (room) "
      "WHERE EXISTS (SELECT FROM rooms WHERE code = entry.room OFFSET 0) ON CONFLICT DO NOTHING RETURNING "
      "room",
      codes.blob(), places.blob(), ids.blob(), events.blob(), checksums.blob(), kEventFormat);
  while (stored.next())
    (*std::ranges::lower_bound(sorted, stored.take<RoomCode>(), {}, &Entry::code))->is_stored = true;
}

bool SharedLog::holds(const Entry& entry) {
  return db_.value<std::int64_t>("SELECT id FROM room_log WHERE room = ?1 AND after_seq = ?2", entry.code,
                                 entry.after) == entry.id;
}

bool SharedLog::erase(RoomCode code) {
  // From the end, so that the first row keeps the code from being given out until the last part goes.
  return db_.run(
             "DELETE FROM room_log WHERE room = ?1 AND after_seq IN "
             "(SELECT after_seq FROM room_log WHERE room = ?1 ORDER BY after_seq DESC LIMIT ?2)",
             code, kRowsPerErasure) < kRowsPerErasure;
}

void SharedLog::probe() {
  db_.run(
      "INSERT INTO room_log (room, after_seq, id, events, format) VALUES (0, pg_backend_pid(), 0, '', 0)");
  db_.run("DELETE FROM room_log WHERE room = 0 AND after_seq = pg_backend_pid()");
}

}  // namespace gomoku::store
