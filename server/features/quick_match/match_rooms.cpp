#include "features/quick_match/match_rooms.h"

namespace gomoku::quick_match {
namespace {

using room::RoomCode;

// These two are stored.
constexpr const char* kFeature = "quick_match";
constexpr const char* kNoShow = "quick_match_no_show";

constexpr room::Clock kMatchClock{std::chrono::minutes(10), std::chrono::seconds(5)};

bool is_aborted_match(const room::Origin& origin, const room::FinishedGame& game) {
  return origin.feature == kFeature && game.result.reason == game::Reason::aborted;
}

}  // namespace

MatchRooms::MatchRooms(loop::Loop& loop, live::Rooms& rooms, live::Results& results,
                       store::Deadlines& deadlines, loop::Millis wait)
    : loop_(loop), rooms_(rooms), wait_(wait) {
  deadlines.handle(kNoShow, [this](const store::Deadline& due) { return call_off(RoomCode{due.subject}); });
  results.feed(kFeature, is_aborted_match,
               [this](RoomCode code, room::GameId /*game*/) { return call_off(code); });
}

Async<RoomCode> MatchRooms::open(const Seek& first, const Seek& second) {
  const room::NewRoom plan{
      .settings = {.terms = {.rule = first.pool.rule}, .clock = kMatchClock, .rated = first.pool.rated},
      .origin = {kFeature},
      .policy = {.open_seats = false},
      .players = {{first.player, second.player}}};
  return rooms_.open(plan, {},
                     [seeks = SeekPair{first.id, second.id}, due = loop_.stamp_ms() + wait_.count()](
                         store::Database& db, RoomCode code) {
                       if (!answer_seeks(db, seeks, code)) return false;
                       set_deadline(
                           db, {.kind = kNoShow, .subject = static_cast<std::int64_t>(code), .due_ms = due});
                       return true;
                     });
}

Async<> MatchRooms::call_off(RoomCode code) {
  // It is tried again later, when a player whom a gap or an outage kept away has had time to come.
  if (rooms_.clock().is_stopped()) co_return refuse(store::outage());
  const auto found = co_await attempt(rooms_.find(code));
  if (!found && (found.error().code == Code::no_such_room || found.error().fault == kDamaged)) co_return {};
  const live::RoomPointer room = co_await found;
  co_await room->ask(room::Actor::server(), room::CallOff{});
  co_return {};
}

}  // namespace gomoku::quick_match
