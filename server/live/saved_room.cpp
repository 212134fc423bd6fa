#include "live/saved_room.h"

#include "live/register.h"
#include "live/stored_chat.h"
#include "logging/log.h"
#include "players/directory.h"
#include "store/stored_room.h"

namespace gomoku::live {
namespace {

using room::RoomCode;

auto no_such_room(RoomCode code) { return refuse(Code::no_such_room, "there is no room " + text_of(code)); }

Expected<store::Tail> copy_tail(store::Database& db, store::RoomLog* log, RoomCode code) {
  // Or a room that is opened a moment from now would be found with no log.
  if (!is_registered(db, code)) return no_such_room(code);
  return log->tail(code);
}

Expected<SavedRoom> read_all(store::Database& db, RoomCode code, const store::Tail& tail) {
  auto room = read_room(db, code, tail);
  if (!room) return no_such_room(code);
  SavedRoom saved{.room = std::move(*room)};
  try {
    saved.chat = recent_chat(db, code);
  } catch (const store::Damage& damage) {
    store::report("row_damaged", damage);  // The game can go on without it.
  }
  for (const room::Seat seat : game::kSeats) {
    const auto& occupant = saved.room.seats[seat];
    if (!occupant || occupant->bot) continue;
    const auto player = players::find_player(db, occupant->player);
    if (player) saved.people[seat] = player->person();
    if (occupant->is_lent() && (!player || player->banned)) saved.shut_out.push_back(occupant->player);
  }
  return saved;
}

Expected<SavedRoom> read_unless_damaged(store::Database& db, RoomCode code, const store::Tail& tail) {
  try {
    return read_all(db, code, tail);
  } catch (const store::Damage& damage) {
    return refuse({.code = Code::unavailable, .message = damage.what(), .fault = kDamaged});
  }
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine outlives its caller's arguments.
Async<SavedRoom> read_saved_room(store::Store& store, RoomCode code, loop::Asker asker) {
  store::Tail tail;
  // Only the writer knows the few events that are still in SQLite's journal. It hands them over unread.
  if (store.has_tails()) tail = co_await store.write_for(asker, copy_tail, store.log(), code);
  auto saved = co_await attempt(store.read_for(asker, read_unless_damaged, code, std::move(tail)));
  if (saved || saved.error().fault != kDamaged) co_return saved;
  set_aside(store, code, saved.error().message);
  co_return refuse(damaged_room(code));
}

Error damaged_room(RoomCode code) {
  return {.code = Code::unavailable,
          .message = "room " + text_of(code) + " is damaged in the store, and has been set aside",
          .fault = kDamaged};
}

void set_aside(store::Store& store, RoomCode code, std::string_view cause) {
  logging::write(logging::Level::error, "room_damaged", {{"room", text_of(code)}, {"cause", cause}});
  store.write(stop_room, code).start();
}

}  // namespace gomoku::live
