#include "room/decide.h"

#include "room/ruling.h"

namespace gomoku::room {

Decision decide(const Room& room, const Command& command, const Moment& now) {
  const Actor& actor = command.actor;
  Context at{room, now, actor};
  if (actor.kind == Actor::Kind::bot) {
    if (!room.bot_at(actor.seat)) return refuse(Code::not_seated, "the bot no longer holds this seat");
    at.seat = actor.seat;
  } else if (actor.kind == Actor::Kind::player) {
    if (room.has_removed(actor.id)) return refuse(Code::removed, "the host removed you from this room");
    at.seat = room.seat_of(actor.id);
  }
  return std::visit([&](const auto& request) { return rule_on(at, request); }, command.request);
}

Events open_room(const NewRoom& plan, const Moment& now) {
  const Settings& settings = plan.settings;
  const bool first_is_black =
      settings.color == FirstColor::random ? (now.random & 1) != 0 : settings.color == FirstColor::black;
  Events events{Created{settings, plan.origin, plan.policy, plan.host},
                Prepared{id_from<GameId>(now.random), first_is_black ? Seat::first : Seat::second}};
  if (settings.second_bot) {
    events.emplace_back(Seated{.seat = Seat::first, .bot = settings.second_bot});
    events.emplace_back(Seated{.seat = Seat::second, .bot = settings.bot->bot});
    events.emplace_back(Started{now.wall_ms});
    return events;
  }
  // Their game starts once they have come.
  for (const Seat seat : game::kSeats) {
    if (plan.players[seat] != PlayerId::nobody) events.emplace_back(Seated{seat, plan.players[seat]});
  }
  return events;
}

}  // namespace gomoku::room
