// A room's sense of time: how long its turn has lasted, and when the referee must next be asked to act by
// itself.
#pragma once

#include "live/audience.h"
#include "live/command_queue.h"

namespace gomoku::live {

class RoomClock {
 public:
  /// A running clock starts from now: time that the room spent out of memory is charged to nobody.
  RoomClock(const Resources& resources, const room::Room& room, const Audience& audience,
            CommandQueue& queue);

  /// Call it for each event, as it is applied.
  void follow(const room::Event& event, loop::Instant now);
  /// Call it after any change to the room or its audience. It sets the timer for the next `Tick`.
  void plan();

  room::Moment moment_at(loop::Instant time) const;
  /// What the running clock has used since it was last stored.
  room::Millis uncharged() const { return loop::elapsed(charged_until_, resources_.clock.now()); }
  /// How long until whoever is here may claim the game.
  std::optional<room::Millis> time_to_claim() const;

 private:
  void tick();

  const Resources& resources_;
  const room::Room& room_;
  const Audience& audience_;
  CommandQueue& queue_;
  loop::Timer timer_;
  bool has_put_off_tick_ = false;
  // On the play clock.
  loop::Instant turn_began_;
  loop::Instant charged_until_;
  loop::Instant table_changed_;
};

}  // namespace gomoku::live
