#include "room/room.h"

#include <algorithm>

namespace gomoku::room {
namespace {

void position_changed(Room& room) {
  room.position_seq = room.seq;
  room.offer.reset();
}

void refill_per_move_clocks(Room& room) {
  for (const Seat seat : game::kSeats) {
    const auto& clock = room.settings.clock_of(seat);
    if (clock && clock->per_move) room.round.clocks[seat] = clock->initial;
  }
}

void on(Room& room, const Opened& event) {
  room.settings = event.settings;
  room.host = event.host;
}

void on(Room& room, const Prepared& event) {
  room.round = Round{.id = event.id,
                     .number = room.round.number + 1,
                     .first_black = event.black,
                     .game = game::Game(room.settings.terms_for(event.black), event.black)};
  room.round.starter = room.round.game.turn();
  for (const Seat seat : game::kSeats) {
    if (const auto& clock = room.settings.clock_of(seat)) room.round.clocks[seat] = clock->initial;
  }
  position_changed(room);
}

void on(Room& room, const Started& event) {
  room.round.status = Status::playing;
  room.round.started_wall_ms = event.wall_ms;
}

void on(Room& room, const Seated& event) {
  room.seats[event.seat] = Occupant{.player = event.player, .driver = event.player, .bot = event.bot};
  room.score = {};
}

void on(Room& room, const Vacated& event) {
  room.seats[event.seat].reset();
  room.score = {};
}

void on(Room& room, const Charged& event) { room.round.clocks[room.round.game.turn()] -= event.time; }

void on(Room& room, const Acted& event) {
  game::Game& game = room.round.game;
  const Seat actor = game.turn();
  if (room.seats[actor]->stand_in && std::holds_alternative<game::Move>(event.action)) {
    room.round.stand_in_moves.push_back(static_cast<int>(game.moves().size()));
  }
  game.apply(event.action);
  // An opening can give one seat several actions in a row; they are one turn on the clock.
  const auto& clock = room.settings.clock_of(actor);
  if (clock && game.turn() != actor) room.round.clocks[actor] += clock->increment;
  refill_per_move_clocks(room);
  position_changed(room);
}

void on(Room& room, const Ended& event) {
  room.round.game.end(event.result);
  room.round.status = Status::ended;
  ++(event.result.winner ? room.score.wins[room.round.game.seat_of(*event.result.winner)] : room.score.draws);
  room.offer.reset();
  for (const Seat seat : game::kSeats) room.seats[seat]->stand_in = false;
}

void on(Room& room, const Offered& event) { room.offer = event; }

void on(Room& room, const Declined& /*event*/) { room.offer.reset(); }

void on(Room& room, const TookBack& event) {
  Round& round = room.round;
  round.game.take_back(event.count);
  round.took_back = true;
  std::erase_if(round.stand_in_moves, [&](int index) { return index >= std::ssize(round.game.moves()); });
  refill_per_move_clocks(room);
  position_changed(room);
}

void on(Room& room, const HintUsed& event) { ++room.round.hints_used[event.seat]; }

void on(Room& room, const StandInSet& event) { room.seats[event.seat]->stand_in = event.active; }

void on(Room& room, const TransferOpened& event) { room.seats[event.seat]->transfer = event; }

void on(Room& room, const Transferred& event) {
  Occupant& occupant = *room.seats[event.seat];
  if (room.host == occupant.driver) room.host = event.driver;
  occupant.driver = event.driver;
  occupant.transfer.reset();
}

void on(Room& room, const Removed& event) { room.removed.push_back(event.player); }

void on(Room& room, const ChatSet& event) { room.chat_open = event.open; }

void on(Room& /*room*/, const Renamed& /*event*/) {}

}  // namespace

bool Room::is_rated() const {
  const bool helped = settings.hints || settings.handicap || settings.terms.setup || settings.second_clock;
  return settings.rated && !helped && !round.took_back && !bot_at(Seat::first) && !bot_at(Seat::second);
}

bool Room::has_removed(PlayerId player) const { return std::ranges::count(removed, player) > 0; }

std::optional<Seat> Room::seat_of(PlayerId player) const {
  for (const Seat seat : game::kSeats) {
    if (seats[seat] && !seats[seat]->bot && seats[seat]->driver == player) return seat;
  }
  return std::nullopt;
}

std::optional<Bot> Room::bot_at(Seat seat) const {
  if (!seats[seat]) return std::nullopt;
  return seats[seat]->stand_in ? settings.stand_in->bot : seats[seat]->bot;
}

void apply(Room& room, const Event& event) {
  room.seq = room.seq + 1;
  std::visit([&](const auto& happened) { on(room, happened); }, event);
}

Room replay(const Events& events) {
  Room room;
  for (const Event& event : events) room::apply(room, event);
  return room;
}

}  // namespace gomoku::room
