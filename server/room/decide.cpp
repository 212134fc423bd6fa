#include "room/decide.h"

#include <algorithm>

#include "room/ruling.h"

namespace gomoku::room {

Decision decide(const Room& room, const Command& command, const Moment& now) {
  if (command.bot_seat && !room.bot_at(*command.bot_seat)) {
    return refuse(Code::not_seated, "the bot no longer holds this seat");
  }
  if (room.has_removed(command.player)) return refuse(Code::removed, "the host removed you from this room");
  const Case at{.room = room,
                .now = now,
                .player = command.player,
                .seat = command.bot_seat ? command.bot_seat : room.seat_of(command.player),
                .from_bot = command.bot_seat.has_value()};
  return std::visit([&](const auto& request) { return rule_on(at, request); }, command.request);
}

Events open_room(const Settings& settings, PlayerId host, std::optional<PlayerId> guest, const Moment& now) {
  const bool host_is_black =
      settings.color == FirstColor::random ? (now.random & 1) != 0 : settings.color == FirstColor::black;
  Events events{Opened{settings, host},
                Prepared{id_from<GameId>(now.random), host_is_black ? Seat::first : Seat::second}};
  if (settings.second_bot) {
    events.emplace_back(Seated{.seat = Seat::first, .bot = settings.second_bot});
    events.emplace_back(Seated{.seat = Seat::second, .bot = settings.bot->bot});
  } else {
    events.emplace_back(Seated{.seat = Seat::first, .player = host});
    if (!guest) return events;
    events.emplace_back(Seated{.seat = Seat::second, .player = *guest});
  }
  events.emplace_back(Started{now.wall_ms});
  return events;
}

Millis time_left(const Room& room, Seat seat, Millis uncharged) {
  const bool running = room.clock_runs() && room.round.game.turn() == seat;
  return std::max(room.round.clocks[seat] - (running ? uncharged : Millis{}), Millis{});
}

Events charge(const Room& room, Millis time) {
  if (!room.clock_runs() || time <= Millis{}) return {};
  return {Charged{std::min(time, room.round.clocks[room.round.game.turn()])}};
}

Events finish(const Case& at, std::optional<Seat> loser, game::Reason reason) {
  game::Result result{.reason = reason};
  if (loser) result.winner = at.room.round.game.color_of(other(*loser));
  Events events = charge(at.room, at.now.uncharged);
  events.emplace_back(Ended{std::move(result), at.now.wall_ms});
  return events;
}

Prepared next_board(const Case& at) {
  return {id_from<GameId>(at.now.random), other(at.room.round.first_black)};
}

Events rematch(const Case& at) { return {next_board(at), Started{at.now.wall_ms}}; }

Events take_seat(const Case& at, const Seated& seated) {
  Events events{seated};
  if (at.room.round.status == Status::ended) events.emplace_back(next_board(at));
  if (at.room.seats[other(seated.seat)]) events.emplace_back(Started{at.now.wall_ms});
  return events;
}

}  // namespace gomoku::room
