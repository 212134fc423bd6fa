// Reading a room back from its snapshot and its log, trusting neither.
#pragma once

#include "room/room.h"
#include "store/room_log.h"

namespace gomoku::store {

// Any connection can run these. Both give nothing if there is no such room, and throw `Damage`.

/// Starts from the room's snapshot, if it has a sound one.
std::optional<room::Room> read_room(Database& db, room::RoomCode code, const Tail& tail);

/// Starts from the first event. `events` gets them all, encoded.
std::optional<room::Room> read_whole_room(Database& db, room::RoomCode code, const Tail& tail,
                                          std::string& events);

}  // namespace gomoku::store
