#include "store/rooms.h"

#define ON_THE_CLOCK "(status = 'playing' AND initial_ms IS NOT NULL)"
// Statements that end by naming room ?1. In PostgreSQL they pass over a row that another node is changing:
// that node is doing the same, or has the room in use, and waiting for it could deadlock.
#define FOR_ROOM(sql) \
  db.pick(sql " code = ?1", sql " n = (SELECT n FROM rooms WHERE code = ?1 FOR UPDATE SKIP LOCKED)")
#define LOBBY_PAGE(index)                                                                                   \
  "SELECT n, code, status, rule, size, opening, rated, initial_ms, increment_ms, per_move, "                \
  "first_player IS NOT NULL, a.id, a.name, first_bot, second_player IS NOT NULL, b.id, b.name, second_bot " \
  "FROM rooms " index                                                                                       \
  " LEFT JOIN players a ON a.id = first_player LEFT JOIN players b ON b.id = second_player "                \
  "WHERE listed = 1 AND awake = 1 AND status <> 'ended' AND n < ?1 ORDER BY n DESC LIMIT ?2"

namespace gomoku::store {
namespace {

using room::Listing;
using room::RoomCode;
using room::Seat;
using room::Sitter;

std::optional<room::PlayerId> player_of(const std::optional<Sitter>& sitter) {
  return sitter ? std::optional(sitter->player) : std::nullopt;
}

std::optional<int> level_of(const std::optional<Sitter>& sitter) {
  return sitter ? sitter->bot_level : std::nullopt;
}

Listing take_listing(Rows& rows) {
  Listing listing{.code = rows.take<RoomCode>(),
                  .listed = true,
                  .status = take_name<room::Status>(rows),
                  .rule = take_name<rules::Rule>(rows),
                  .size = rows.take<int>(),
                  .opening = take_name<game::Opening>(rows),
                  .rated = rows.take<bool>()};
  room::Clock clock;
  rows.into(clock.initial, clock.increment, clock.per_move);
  if (clock.initial > room::Millis{}) listing.clock = clock;
  for (const Seat seat : game::kSeats) {
    bool taken = false;
    Sitter sitter;
    rows.into(taken, sitter.player, sitter.name, sitter.bot_level);
    if (taken) listing.seats[seat] = std::move(sitter);
  }
  return listing;
}

}  // namespace

bool register_room(Database& db, const Listing& listing, std::int64_t now) {
  const room::Clock clock = listing.clock.value_or(room::Clock{});
  return db.run(
             "INSERT INTO rooms (code, listed, rule, size, opening, rated, initial_ms, increment_ms, "
             "per_move, "
             "touched_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, nullif(?7, 0), ?8, ?9, ?10) ON CONFLICT DO NOTHING",
             listing.code, listing.listed, name_of(listing.rule), listing.size, name_of(listing.opening),
             listing.rated, clock.initial, clock.increment, clock.per_move, now) > 0;
}

void update_listing(Database& db, const Listing& listing, std::int64_t now) {
  const auto& first = listing.seats[Seat::first];
  const auto& second = listing.seats[Seat::second];
  db.run(
      "UPDATE rooms SET status = ?2, first_player = ?3, first_bot = ?4, second_player = ?5, second_bot = ?6, "
      "awake = 1, touched_at = ?7 WHERE code = ?1",
      listing.code, name_of(listing.status), player_of(first), level_of(first), player_of(second),
      level_of(second), now);
}

bool unregister_room(Database& db, RoomCode code, std::int64_t untouched_since) {
  return db.run(FOR_ROOM("DELETE FROM rooms WHERE touched_at < ?2 AND"), code, untouched_since) > 0;
}

Page<Listing> lobby_page(Database& db, const PageRequest& request) {
  return take_page(db.query(db.pick(LOBBY_PAGE("INDEXED BY rooms_in_lobby"), LOBBY_PAGE("")), request.after,
                            request.limit + 1),
                   request, take_listing);
}

std::vector<RoomCode> rooms_on_the_clock(Database& db, std::int64_t untouched_since) {
  return take_column<RoomCode>(
      db.query("SELECT code FROM rooms WHERE awake = 1 AND touched_at < ?1 AND " ON_THE_CLOCK
               " ORDER BY touched_at, n",
               untouched_since));
}

void touch_room(Database& db, RoomCode code, std::int64_t now) {
  db.run(FOR_ROOM("UPDATE rooms SET awake = 1, touched_at = ?2 WHERE"), code, now);
}

void put_room_to_sleep(Database& db, RoomCode code, std::int64_t untouched_since) {
  db.run(FOR_ROOM("UPDATE rooms SET awake = 0 WHERE touched_at < ?2 AND"), code, untouched_since);
}

std::vector<RoomCode> rooms_untouched_since(Database& db, bool awake, std::int64_t since, int limit) {
  return take_column<RoomCode>(
      db.query("SELECT code FROM rooms WHERE awake = ?1 AND touched_at < ?2 AND NOT " ON_THE_CLOCK
               " ORDER BY touched_at, n LIMIT ?3",
               awake, since, limit));
}

}  // namespace gomoku::store
