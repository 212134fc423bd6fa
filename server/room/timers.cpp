// What a room does by itself as time passes and people come and go.
#include <algorithm>

#include "room/ruling.h"

namespace gomoku::room {
namespace {

/// A crash gives a thinking player at most this much time back.
constexpr Millis kClockSaveInterval{10'000};
/// How long two bots leave their result on show.
constexpr Millis kExhibitionPause{8'000};

enum class Step : std::uint8_t {
  time_out,
  save_clock,
  lapse_offer,
  start_game,
  seat_bot,
  free_seat,
  switch_stand_in,
  next_exhibition
};

/// The earliest of the steps that are put to it.
struct Schedule {
  std::optional<Millis> wait;
  Step step{};
  Seat seat{};

  void add(Step candidate, Millis after, Seat concerned = {}) {
    after = std::max(after, Millis{});
    if (!wait || after < *wait) *this = {after, candidate, concerned};
  }
};

bool is_present_person(const Room& room, const Moment& now, Seat seat) {
  return room.seats[seat] && !room.seats[seat]->bot && !now.away[seat];
}

void plan_waiting(const Room& room, const Moment& now, Schedule& next) {
  const Settings& settings = room.settings;
  int present = 0;
  for (const Seat seat : game::kSeats) {
    const auto& occupant = room.seats[seat];
    if (!occupant) {
      if (!settings.bot || !is_present_person(room, now, other(seat))) continue;
      const Millis waited = std::min(now.unchanged_for, now.watched_for.value_or(Millis{}));
      next.add(Step::seat_bot, settings.bot->after - waited, seat);
    } else if (!now.away[seat]) {
      ++present;
    } else if (settings.listed && room.policy.open_seats && !room.is_host(occupant->driver)) {
      // A passer-by must not block a public room.
      next.add(Step::free_seat, settings.grace - std::min(*now.away[seat], now.unchanged_for), seat);
    }
  }
  if (present == 2) next.add(Step::start_game, {});
}

void plan_playing(const Room& room, const Moment& now, Schedule& next) {
  if (room.clock_runs() && (now.watched_for || !room.is_exhibition())) {
    const Seat mover = room.round.game.turn();
    const Millis clock = room.round.clocks[mover];
    next.add(Step::time_out, clock - now.uncharged + kMaxLag, mover);
    if (clock > kClockSaveInterval) next.add(Step::save_clock, kClockSaveInterval - now.uncharged);
  }
  if (!room.settings.stand_in) return;
  for (const Seat seat : game::kSeats) {
    if (room.seats[seat]->stand_in) {
      if (!now.away[seat]) next.add(Step::switch_stand_in, {}, seat);
    } else if (now.away[seat] && !room.round.paused && is_present_person(room, now, other(seat))) {
      next.add(Step::switch_stand_in, room.settings.stand_in->after - *now.away[seat], seat);
    }
  }
}

Schedule schedule_of(const Room& room, const Moment& now) {
  Schedule next;
  if (room.closed) return next;
  if (room.is_playing()) {
    plan_playing(room, now, next);
  } else if (room.round.status == Status::waiting) {
    plan_waiting(room, now, next);
  } else if (now.watched_for && room.is_exhibition()) {
    next.add(Step::next_exhibition, kExhibitionPause - now.unchanged_for);
  }
  if (room.offer && now.away[room.offer->by])
    next.add(Step::lapse_offer, kOfferLapse - *now.away[room.offer->by]);
  return next;
}

}  // namespace

std::optional<Millis> time_to_next_tick(const Room& room, const Moment& now) {
  return schedule_of(room, now).wait;
}

Decision rule_on(const Context& at, const Tick& /*tick*/) {
  const Schedule next = schedule_of(at.room, at.now);
  if (next.wait != Millis{}) return Events{};
  switch (next.step) {
    case Step::time_out: return finish(at, next.seat, game::Reason::timeout);
    case Step::save_clock: return charge(at.room, at.now.uncharged);
    case Step::lapse_offer: return Events{Withdrawn{}};
    case Step::start_game: return Events{Started{at.now.wall_ms}};
    case Step::seat_bot: return take_seat(at, {.seat = next.seat, .bot = at.room.settings.bot->bot});
    case Step::free_seat: return vacate(at, next.seat);
    case Step::switch_stand_in: return Events{StandInSet{next.seat, !at.room.seats[next.seat]->stand_in}};
    case Step::next_exhibition: return rematch(at);
  }
  return Events{};
}

}  // namespace gomoku::room
