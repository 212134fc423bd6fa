// What a room does by itself as time passes: timeouts, seating bots, and saving the running clock.
#include <algorithm>

#include "room/ruling.h"

namespace gomoku::room {
namespace {

/// A crash gives a thinking player at most this much time back.
constexpr Millis kClockSaveInterval{10'000};
/// How long two bots leave their result on show.
constexpr Millis kExhibitionPause{8'000};

struct Chore {
  enum class Kind : std::uint8_t { timeout, save_clock, seat_bot, switch_stand_in, next_exhibition };

  Kind kind;
  Millis wait;
  Seat seat{};
};

bool is_present_human(const Room& room, const Moment& now, Seat seat) {
  return room.seats[seat] && !room.seats[seat]->bot && !now.away[seat];
}

std::optional<Chore> next_chore(const Room& room, const Moment& now) {
  using enum Chore::Kind;
  std::optional<Chore> next;
  const auto consider = [&](Chore chore) {
    chore.wait = std::max(chore.wait, Millis{});
    if (!next || chore.wait < next->wait) next = chore;
  };
  const Settings& settings = room.settings;
  if (room.clock_runs()) {
    const Seat mover = room.round.game.turn();
    const Millis left = room.round.clocks[mover] - now.uncharged;
    consider({timeout, left + kMaxLag, mover});
    if (room.round.clocks[mover] > kClockSaveInterval)
      consider({save_clock, kClockSaveInterval - now.uncharged});
  }
  for (const Seat seat : game::kSeats) {
    const bool opponent_waits = is_present_human(room, now, other(seat));
    if (!room.seats[seat]) {
      if (!settings.bot || !opponent_waits) continue;
      consider({seat_bot,
                settings.bot->after - std::min(now.unchanged_for, now.watched_for.value_or(Millis{})), seat});
    } else if (room.seats[seat]->stand_in) {
      if (!now.away[seat]) consider({switch_stand_in, {}, seat});
    } else if (settings.stand_in && room.is_playing() && now.away[seat] && opponent_waits) {
      consider({switch_stand_in, settings.stand_in->after - *now.away[seat], seat});
    }
  }
  if (room.round.status == Status::ended && now.watched_for && room.bot_at(Seat::first) &&
      room.bot_at(Seat::second)) {
    consider({next_exhibition, kExhibitionPause - now.unchanged_for});
  }
  return next;
}

}  // namespace

std::optional<Millis> time_to_next_chore(const Room& room, const Moment& now) {
  const auto chore = next_chore(room, now);
  return chore ? std::optional(chore->wait) : std::nullopt;
}

Decision rule_on(const Case& at, const Tick& /*tick*/) {
  const auto chore = next_chore(at.room, at.now);
  if (!chore || chore->wait > Millis{}) return Events{};
  switch (chore->kind) {
    case Chore::Kind::timeout: return finish(at, chore->seat, game::Reason::timeout);
    case Chore::Kind::save_clock: return charge(at.room, at.now.uncharged);
    case Chore::Kind::seat_bot: return take_seat(at, {.seat = chore->seat, .bot = at.room.settings.bot->bot});
    case Chore::Kind::switch_stand_in:
      return Events{StandInSet{chore->seat, !at.room.seats[chore->seat]->stand_in}};
    case Chore::Kind::next_exhibition: return rematch(at);
  }
  return Events{};
}

Decision rule_on(const Case& at, const SaveClock& /*save*/) { return charge(at.room, at.now.uncharged); }

}  // namespace gomoku::room
