// Rulings on who sits where, and on the host's powers.
#include "room/ruling.h"

namespace gomoku::room {
namespace {

std::optional<Seat> free_seat(const Room& room) {
  for (const Seat seat : game::kSeats) {
    if (!room.seats[seat]) return seat;
  }
  return std::nullopt;
}

/// Also true of a player whose seat has moved to another device: nobody plays against themselves.
bool has_stake_in(const Room& room, Seat seat, PlayerId player) {
  return room.seats[seat] && (room.seats[seat]->player == player || room.seats[seat]->driver == player);
}

bool is_at_table(const Room& room, PlayerId player) {
  return has_stake_in(room, Seat::first, player) || has_stake_in(room, Seat::second, player);
}

/// Frees a seat. `events` may already have ended the game.
Events vacate(const Case& at, Seat seat, Events events) {
  events.emplace_back(Vacated{seat});
  if (at.room.round.status != Status::waiting) events.emplace_back(next_board(at));
  return events;
}

auto not_host() { return refuse(Code::not_host, "only the room's host can do this"); }
auto table_full() { return refuse(Code::not_allowed, "both seats are taken"); }
auto game_in_progress() { return refuse(Code::not_allowed, "a game is being played"); }

}  // namespace

Decision rule_on(const Case& at, const Sit& /*sit*/) {
  if (at.player == PlayerId::nobody) return refuse(Code::unauthorized, "taking a seat needs a token");
  if (at.seat) return Events{};
  if (is_at_table(at.room, at.player)) return refuse(Code::not_allowed, "your seat is on another device");
  const auto seat = free_seat(at.room);
  if (!seat) return table_full();
  return take_seat(at, {.seat = *seat, .player = at.player});
}

Decision rule_on(const Case& at, const Leave& /*leave*/) {
  if (!at.seat) return refuse(Code::not_seated, "you hold no seat");
  if (at.room.is_playing()) return game_in_progress();
  return vacate(at, *at.seat, {});
}

Decision rule_on(const Case& at, const OpenTransfer& open) {
  if (!at.seat) return refuse(Code::not_seated, "you hold no seat");
  return Events{TransferOpened{*at.seat, open.digest, at.now.wall_ms + kTransferLifetime.count()}};
}

Decision rule_on(const Case& at, const RedeemTransfer& redeem) {
  for (const Seat seat : game::kSeats) {
    if (!at.room.seats[seat]) continue;
    const auto& transfer = at.room.seats[seat]->transfer;
    if (!transfer || transfer->digest != redeem.digest || transfer->expires_wall_ms < at.now.wall_ms)
      continue;
    if (has_stake_in(at.room, other(seat), at.player))
      return refuse(Code::not_allowed, "you hold the other seat");
    return Events{Transferred{seat, at.player}};
  }
  return refuse(Code::not_found, "the transfer code is wrong, used or expired");
}

Decision rule_on(const Case& at, const AddBot& add) {
  if (at.player != at.room.host) return not_host();
  const auto seat = free_seat(at.room);
  if (!seat) return table_full();
  return take_seat(at, {.seat = *seat, .bot = add.bot});
}

Decision rule_on(const Case& at, const GiveSeat& give) {
  if (at.player != at.room.host) return not_host();
  if (at.room.is_playing()) return game_in_progress();
  if (is_at_table(at.room, give.player) || at.room.has_removed(give.player)) {
    return refuse(Code::not_allowed, "that player is not a spectator");
  }
  return take_seat(at, {.seat = give.seat, .player = give.player});
}

Decision rule_on(const Case& at, const Remove& remove) {
  const Room& room = at.room;
  if (at.player != room.host) return not_host();
  if (remove.player == at.player) return refuse(Code::not_allowed, "the host cannot be removed");
  if (room.has_removed(remove.player)) return Events{};
  for (const Seat seat : game::kSeats) {
    if (!has_stake_in(room, seat, remove.player)) continue;
    const Occupant& occupant = *room.seats[seat];
    if (occupant.driver == at.player) return refuse(Code::not_allowed, "the host cannot be removed");
    if (room.is_playing() && room.is_rated())
      return refuse(Code::not_allowed, "a rated game is being played");
    Events events =
        vacate(at, seat, room.is_playing() ? finish(at, seat, game::Reason::abandoned) : Events{});
    events.emplace_back(Removed{occupant.player});
    if (occupant.driver != occupant.player) events.emplace_back(Removed{occupant.driver});
    return events;
  }
  return Events{Removed{remove.player}};
}

Decision rule_on(const Case& at, const SetChat& set) {
  if (at.player != at.room.host) return not_host();
  return set.open == at.room.chat_open ? Events{} : Events{ChatSet{set.open}};
}

Decision rule_on(const Case& /*at*/, const AnnounceRename& /*announce*/) { return Events{Renamed{}}; }

}  // namespace gomoku::room
