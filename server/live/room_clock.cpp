#include "live/room_clock.h"

#include <algorithm>

#include "base/secrets.h"

namespace gomoku::live {
namespace {

using loop::elapsed;

constexpr loop::Millis kOutageRetry{250};
/// If the database takes this long to answer, a move made in time may be waiting on another node.
constexpr loop::Millis kSlowAnswer{200};
constexpr loop::Millis kWaitForOtherNodes{1000};
/// The mover's own node runs their clock. Others lag by so much, which is time to notice if it falls silent.
constexpr loop::Millis kLagBehindMoversNode{2500};

}  // namespace

RoomClock::RoomClock(const Resources& resources, const room::Room& room, const Audience& audience,
                     CommandQueue& queue)
    : resources_(resources),
      room_(room),
      audience_(audience),
      queue_(queue),
      timer_(resources.loop, [this] { tick(); }),
      turn_began_(resources.clock.now()),
      charged_until_(turn_began_),
      table_changed_(turn_began_) {}

void RoomClock::follow(const room::Event& event, loop::Instant now) {
  if (changes_table(event)) table_changed_ = now;
  if (starts_turn(event)) {
    turn_began_ = charged_until_ = now;
    excused_ = {};
  }
  if (const auto* charged = std::get_if<room::Charged>(&event)) {
    // Another node may have seen the turn begin sooner.
    charged_until_ = std::min(charged_until_ + charged->time, now);
  }
}

void RoomClock::wake() {
  if (waits_for_watcher()) turn_began_ = charged_until_ = resources_.clock.now();
}

room::Millis RoomClock::used_since(loop::Instant start, loop::Instant time) const {
  return waits_for_watcher() ? room::Millis{} : elapsed(start + excused_, time);
}

std::optional<room::Millis> RoomClock::time_to_tick() const {
  room::Moment now = moment_at(resources_.clock.now());
  const room::Seat mover = room_.round.game.turn();
  if (room_.clock_runs() && audience_.sockets_here(mover) == 0 && !room_.bot_at(mover) && !now.away[mover])
    now.uncharged -= kLagBehindMoversNode;
  return time_to_next_tick(room_, now);
}

void RoomClock::plan() {
  const auto wait = time_to_tick();
  wait ? timer_.start(*wait) : timer_.cancel();
}

void RoomClock::tick() {
  queue_.when_current([this, asked = resources_.loop.now()](const Expected<>& current) {
    resources_.clock.check();
    if (!current) return timer_.start(kOutageRetry);
    // The timer runs on while the play clock stands, and catching up may have left nothing to do.
    if (time_to_tick() != room::Millis{})
      return resources_.clock.is_stopped() ? timer_.start(kOutageRetry) : plan();
    const bool was_slow = resources_.loop.now() - asked > kSlowAnswer;
    if (was_slow && !std::exchange(has_put_off_tick_, true)) return timer_.start(kWaitForOtherNodes);
    has_put_off_tick_ = false;
    queue_.submit({{room::Actor::server(), room::Tick{}},
                   [this](const Expected<>& outcome) { outcome ? plan() : timer_.start(kOutageRetry); }});
  });
}

room::Moment RoomClock::moment_at(loop::Instant time) const {
  return {.wall_ms = resources_.loop.wall_ms(),
          .turn_length = used_since(turn_began_, time),
          .uncharged = used_since(charged_until_, time),
          .unchanged_for = elapsed(table_changed_, time),
          .away = audience_.away(time),
          .watched_for = audience_.watched_for(time),
          .random = random_bits()};
}

std::optional<room::Millis> RoomClock::time_to_claim() const {
  const room::Moment now = moment_at(resources_.clock.now());
  for (const room::Seat seat : game::kSeats) {
    const bool is_here = room_.seats[seat] && !room_.bot_at(seat) && !now.away[seat];
    if (const auto wait = is_here ? room::time_to_claim(room_, seat, now) : std::nullopt) return wait;
  }
  return std::nullopt;
}

}  // namespace gomoku::live
