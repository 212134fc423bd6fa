// All that the store has about a room, which is what it takes to bring it into memory.
#pragma once

#include "cluster/replica.h"
#include "room/room.h"
#include "store/store.h"

namespace gomoku::live {

struct SavedRoom {
  room::Room room;
  /// The seats' owners.
  room::PerSeat<room::Person> people;
  /// Owners of lent seats who have been banned or deleted.
  std::vector<room::PlayerId> shut_out;
  std::vector<cluster::ChatLine> chat;
};

/// The reader does the work. Refuses as `no_such_room`, or with `damaged_room`.
Async<SavedRoom> read_saved_room(store::Store& store, room::RoomCode code, loop::Asker asker);

Error damaged_room(room::RoomCode code);
/// Names the room in the log, and takes it out of the lobby and off the clock.
void set_aside(store::Store& store, room::RoomCode code, std::string_view cause);

}  // namespace gomoku::live
