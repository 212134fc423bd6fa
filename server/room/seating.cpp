// Rulings on taking a seat, leaving it, and moving it between devices.
#include "room/ruling.h"

namespace gomoku::room {

Decision rule_on(const Context& at, const Sit& /*sit*/) {
  const PlayerId player = at.actor.id;
  if (player == PlayerId::nobody) return refuse(Code::unauthorized, "taking a seat needs a token");
  if (at.seat) return Events{};
  if (const auto own = at.room.seat_owned_by(player)) return Events{Transferred{*own, player}};
  if (!at.room.policy.open_seats) return refuse(Code::not_allowed, "this room's seats are reserved");
  return free_seat(at.room).map([&](Seat seat) { return take_seat(at, {seat, player}); });
}

Decision rule_on(const Context& at, const Leave& /*leave*/) {
  if (!at.seat) return refuse(Code::not_seated, "you hold no seat");
  return check_no_game(at.room).map([&] {
    Events events = vacate(at, *at.seat);
    if (!at.room.policy.open_seats && !at.room.closed) events.emplace_back(Closed{});
    return events;
  });
}

Decision rule_on(const Context& at, const OpenTransfer& open) {
  if (!at.seat) return refuse(Code::not_seated, "you hold no seat");
  return Events{TransferOpened{*at.seat, open.digest, at.now.wall_ms + kTransferLifetime.count()}};
}

Decision rule_on(const Context& at, const RedeemTransfer& redeem) {
  for (const Seat seat : game::kSeats) {
    if (!at.room.seats[seat]) continue;
    const auto& transfer = at.room.seats[seat]->transfer;
    if (!transfer || transfer->digest != redeem.digest || transfer->expires_wall_ms < at.now.wall_ms)
      continue;
    // Nobody plays against themselves.
    if (at.seat == other(seat) || at.room.seat_owned_by(at.actor.id) == other(seat))
      return refuse(Code::not_allowed, "you hold the other seat");
    return Events{Transferred{seat, at.actor.id}};
  }
  return refuse(Code::not_found, "the transfer code is wrong, used or expired");
}

Decision rule_on(const Context& at, const RecallSeat& recall) {
  return check_official(at).map([&] {
    const auto seat = at.room.seat_owned_by(recall.player);
    return seat && at.room.seats[*seat]->is_lent() ? Events{Transferred{*seat, recall.player}} : Events{};
  });
}

Decision rule_on(const Context& at, const AnnounceRename& /*announce*/) {
  return check_official(at).map([] { return Events{Renamed{}}; });
}

}  // namespace gomoku::room
