// The register of rooms: a row for each, beside its log. It says which codes are taken, who sits where, and
// which rooms lie unused.
#pragma once

#include <limits>
#include <vector>

#include "room/summary.h"
#include "store/migrations.h"
#include "store/room_log.h"

namespace gomoku::live {

inline constexpr std::int64_t kEndOfTime = std::numeric_limits<std::int64_t>::max();

extern const store::SchemaPart kSchema;

/// False if the code is taken.
bool register_room(store::Database& db, const room::Listing& listing, std::int64_t now);

void update_listing(store::Database& db, const room::Listing& listing, std::int64_t now);

/// False if the room is gone, or has been touched since then.
bool unregister_room(store::Database& db, room::RoomCode code, std::int64_t untouched_since = kEndOfTime);

/// The deadline by which the rest of a long log is erased. It is stored.
inline constexpr const char* kEraseLog = "erase_log";

/// Drops a room and its log, unless it has been touched since then. Its finished games stay.
void expire_room(store::Database& db, store::RoomLog* log, room::RoomCode code, std::int64_t untouched_since);

bool is_registered(store::Database& db, room::RoomCode code);

/// Whether the player is the room's host, or owns or acts for one of its seats.
bool is_involved(store::Database& db, room::RoomCode code, room::PlayerId player);

/// Those in which a clock should be running.
std::vector<room::RoomCode> rooms_on_the_clock(store::Database& db, std::int64_t untouched_since);

/// Notes that the room is in use, and how long its log is.
void touch_room(store::Database& db, room::RoomCode code, room::Seq seq, std::int64_t now);

/// Takes the room out of the lobby and off the clock, so that nothing loads it unasked and it expires.
void stop_room(store::Database& db, room::RoomCode code);

/// Takes the room out of the lobby until it is next touched.
void put_room_to_sleep(store::Database& db, room::RoomCode code, std::int64_t untouched_since);

/// Leaves out those on the clock.
std::vector<room::RoomCode> rooms_untouched_since(store::Database& db, bool awake, std::int64_t since,
                                                  int limit);

}  // namespace gomoku::live

/// Ends a statement by naming room ?1. In PostgreSQL it passes over a row that another node is changing: that
/// node is doing the same, or has the room in use, and waiting for it could deadlock.
#define GOMOKU_FOR_ROOM(db, sql) \
  (db).pick(sql " code = ?1", sql " n = (SELECT n FROM rooms WHERE code = ?1 FOR UPDATE SKIP LOCKED)")
