// The register of rooms: which codes are taken, what the lobby shows, and which rooms lie unused.
#pragma once

#include <vector>

#include "room/summary.h"
#include "store/columns.h"

namespace gomoku::store {

inline constexpr std::int64_t kEndOfTime = std::numeric_limits<std::int64_t>::max();

/// False if the code is taken.
bool register_room(Database& db, const room::Listing& listing, std::int64_t now);

void update_listing(Database& db, const room::Listing& listing, std::int64_t now);

/// False if the room is gone, or has been touched since then.
bool unregister_room(Database& db, room::RoomCode code, std::int64_t untouched_since = kEndOfTime);

/// Listed rooms that wait or play, and have had a visitor lately.
Page<room::Listing> lobby_page(Database& db, const PageRequest& request);

/// Those in which a clock should be running.
std::vector<room::RoomCode> rooms_on_the_clock(Database& db, std::int64_t untouched_since);

/// Notes that the room is in use.
void touch_room(Database& db, room::RoomCode code, std::int64_t now);

/// Takes the room out of the lobby until it is next touched.
void put_room_to_sleep(Database& db, room::RoomCode code, std::int64_t untouched_since);

/// Leaves out those on the clock.
std::vector<room::RoomCode> rooms_untouched_since(Database& db, bool awake, std::int64_t since, int limit);

}  // namespace gomoku::store
