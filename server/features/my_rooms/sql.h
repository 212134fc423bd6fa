// Finding the rooms in which a player has a seat.
#pragma once

#include "room/ids.h"
#include "store/columns.h"
#include "store/migrations.h"

namespace gomoku::my_rooms {

extern const store::SchemaPart kSchema;

/// Open rooms that wait or play, in which the player owns a seat or acts for one.
store::Page<room::RoomCode> rooms_of(store::Database& db, room::PlayerId player,
                                     const store::PageRequest& request);

}  // namespace gomoku::my_rooms
