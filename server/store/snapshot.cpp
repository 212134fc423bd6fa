#include "store/snapshot.h"

#include "room/structure.h"
#include "store/checksum.h"
#include "store/codec.h"
#include "store/log_rows.h"

namespace gomoku::store {

std::string encode_snapshot(const room::Room& room) {
  std::string out;
  codec::put(out, kSnapshotFormat);
  codec::put(out, room);
  codec::put(out, room.round.game.result());
  return out;
}

std::optional<room::Room> decode_snapshot(std::string_view bytes) {
  if (take_number(bytes) != kSnapshotFormat) return std::nullopt;
  room::Room room;
  std::optional<game::Result> result;
  codec::take(bytes, room);
  codec::take(bytes, result);
  if (!bytes.empty()) codec::damaged();

  require_no(find_flaw(room.settings));
  room::Round& round = room.round;
  round.game = game::Game(room.settings.terms_for(round.first_black), round.first_black);
  for (const room::TimedAction& timed : round.actions) {
    require_no(room::find_flaw(round.game, timed.action));
    round.game.apply(timed.action);
  }
  if (result) round.game.end(std::move(*result));
  require_no(find_flaw(room));
  return room;
}

void put_snapshot(Database& db, room::RoomCode code, room::Seq seq, std::string_view bytes) {
  db.run(
      "INSERT INTO room_snapshots (room, seq, state, checksum) VALUES (?1, ?2, ?3, ?4) "
      "ON CONFLICT (room) DO UPDATE SET seq = ?2, state = ?3, checksum = ?4",
      code, seq, Blob{bytes}, checksum_of(code, seq, bytes));
}

std::optional<room::Room> read_snapshot(Database& db, room::RoomCode code) {
  Rows rows = db.query("SELECT seq, state, checksum FROM room_snapshots WHERE room = ?1", code);
  if (!rows.next()) return std::nullopt;
  const auto seq = rows.take<room::Seq>();
  const auto bytes = rows.take<std::string>();
  if (rows.take<std::int64_t>() != checksum_of(code, seq, bytes)) throw Damage("its checksum is wrong");
  return decode_snapshot(bytes);
}

}  // namespace gomoku::store
