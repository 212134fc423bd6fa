#include "features/lobby/leases.h"

#include <algorithm>

#include "features/lobby/sql.h"

namespace gomoku::lobby {
namespace {

/// Long enough to reload a page.
constexpr loop::Millis kAfterLeaving{4000};

bool waits_in_public(const room::Room& room) {
  return room.round.status == room::Status::waiting && room.settings.listed;
}

bool has_player_here(live::LiveRoom& room) {
  return std::ranges::any_of(game::kSeats,
                             [&](room::Seat seat) { return room.audience().sockets_here(seat) > 0; });
}

bool is_person_present(live::LiveRoom& room, room::Seat seat) {
  const auto& occupant = room.state().seats[seat];
  return occupant && !occupant->bot && !room.audience().is_away(seat);
}

bool is_deserted(live::LiveRoom& room) {
  return std::ranges::any_of(game::kSeats, [&](room::Seat seat) {
    return room.audience().is_away(seat) && !is_person_present(room, other(seat));
  });
}

}  // namespace

Leases::Leases(loop::Loop& loop, store::Store& store, live::Rooms& rooms)
    : loop_(loop), store_(store), rooms_(rooms), renewer_(loop, kLease / 6, [this] { renew_all(); }) {
  rooms.observe(*this);
}

void Leases::on_entered(live::LiveRoom& room, const live::Member& member) {
  if (waits_in_public(room.state())) return follow(room);
  const bool is_first_back = member.seat && room.audience().sockets_here(*member.seat) == 1 &&
                             !is_person_present(room, other(*member.seat));
  if (is_first_back && room.state().settings.listed)
    store_.write_for("lobby", set_deserted, room.code(), std::optional<std::int64_t>()).start();
}

void Leases::on_left(live::LiveRoom& room, const live::Member& member) {
  follow(room);
  if (member.seat && room.state().is_playing() && room.state().settings.listed && is_deserted(room))
    store_
        .write_for("lobby", set_deserted, room.code(),
                   std::optional(loop_.stamp_ms() + kAfterLeaving.count()))
        .start();
}

void Leases::follow(live::LiveRoom& room) {
  // A lease that is left to run out does no harm: a game that is being played does not need one.
  if (!waits_in_public(room.state())) return;
  if (has_player_here(room)) {
    if (held_.insert(room.code()).second) lease(room.code(), kLease);
  } else if (held_.erase(room.code()) > 0) {
    lease(room.code(), kAfterLeaving);
  }
}

void Leases::renew_all() {
  // From the rooms themselves, since another node may have made one wait again.
  held_.clear();
  rooms_.for_each([this](live::LiveRoom& room) { follow(room); });
}

void Leases::lease(room::RoomCode code, loop::Millis time) {
  store_.write_for("lobby", list_until, code, loop_.stamp_ms() + time.count()).start();
}

}  // namespace gomoku::lobby
