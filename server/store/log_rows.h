// The table `room_log`, whose rows each hold a run of one room's events. SQLite keys a row by the log's
// length after it, and PostgreSQL by the length before. A row that release 1.0 wrote has no checksum.
#pragma once

#include <functional>

#include "room/structure.h"
#include "store/room_log.h"

namespace gomoku::store {

/// Throws `Damage` if there is a flaw.
void require_no(room::Flaw flaw);
/// Throws `Damage` if the row has a checksum, and it is wrong.
void require_checksum(room::RoomCode code, room::Seq key, std::string_view events,
                      std::optional<std::int64_t> checksum);

/// Throws `Damage` at the first of the encoded events that does not fit the room.
void apply_checked(room::Room& room, std::string_view events);

/// Adds a row, unless the room is gone. Only SQLite can take one that leaves a gap.
void put_log_row(Database& db, room::RoomCode code, room::Seq after, room::Seq last, std::string_view events);

/// Applies to `room` all that follows its `seq` in the log: the rows, then `tail`. `visit` is shown the
/// bytes. Throws `Damage` at a wrong checksum, a gap or an event that does not fit.
void replay_log(Database& db, room::RoomCode code, const Tail& tail, room::Room& room,
                const std::function<void(std::string_view)>& visit = {});

}  // namespace gomoku::store
