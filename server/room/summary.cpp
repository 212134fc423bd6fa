#include "room/summary.h"

#include <algorithm>

namespace gomoku::room {
namespace {

Listing listing_of(RoomCode code, const Room& room) {
  const Settings& settings = room.settings;
  Listing listing{.code = code,
                  .listed = settings.listed,
                  .status = room.round.status,
                  .rule = settings.terms.rule,
                  .size = settings.terms.size,
                  .opening = settings.terms.opening,
                  .rated = settings.rated,
                  .clock = settings.clock};
  for (const Seat seat : game::kSeats) {
    if (room.seats[seat]) listing.seats[seat] = sitter_of(*room.seats[seat]);
  }
  return listing;
}

FinishedGame finished_game_of(const Room& room, const Ended& ended) {
  const game::Game& game = room.round.game;
  return {.id = room.round.id,
          .terms = game.terms(),
          .rated = room.is_rated(),
          .moves = game.moves(),
          .stand_in_moves = room.round.stand_in_moves,
          .result = ended.result,
          .black = {sitter_of(*room.seats[game.seat_of(rules::Color::black)])},
          .white = {sitter_of(*room.seats[game.seat_of(rules::Color::white)])},
          .started_wall_ms = room.round.started_wall_ms,
          .ended_wall_ms = ended.wall_ms};
}

}  // namespace

Sitter sitter_of(const Occupant& occupant) {
  return {.player = occupant.player,
          .bot_level = occupant.bot ? std::optional(occupant.bot->level) : std::nullopt};
}

bool changes_table(const Event& event) {
  return std::holds_alternative<Seated>(event) || std::holds_alternative<Vacated>(event) ||
         std::holds_alternative<Started>(event) || std::holds_alternative<Ended>(event);
}

std::optional<Consequences> consequences_of(RoomCode code, const Room& before, const Events& events) {
  if (std::ranges::none_of(events, changes_table)) return std::nullopt;
  Consequences consequences;
  Room room = before;
  for (const Event& event : events) {
    room::apply(room, event);
    if (const auto* ended = std::get_if<Ended>(&event))
      consequences.finished = finished_game_of(room, *ended);
  }
  consequences.listing = listing_of(code, room);
  return consequences;
}

}  // namespace gomoku::room
