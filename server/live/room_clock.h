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
  /// Call it before the first member enters an empty room.
  void wake();
  /// Leaves so much of this turn uncharged, in place of any amount before.
  void excuse(room::Millis time) { excused_ = time; }
  /// Call it after any change to the room or its audience. It sets the timer for the next `Tick`.
  void plan();

  room::Moment moment_at(loop::Instant time) const;
  /// What the running clock has used since it was last stored.
  room::Millis uncharged() const { return used_since(charged_until_, resources_.clock.now()); }
  bool runs() const { return room_.clock_runs() && !waits_for_watcher(); }
  /// How long until whoever is here may claim the game.
  std::optional<room::Millis> time_to_claim() const;

 private:
  bool waits_for_watcher() const { return audience_.members().empty() && room_.is_exhibition(); }
  room::Millis used_since(loop::Instant start, loop::Instant time) const;
  std::optional<room::Millis> time_to_tick() const;
  void tick();

  const Resources& resources_;
  const room::Room& room_;
  const Audience& audience_;
  CommandQueue& queue_;
  loop::Timer timer_;
  bool has_put_off_tick_ = false;
  room::Millis excused_{};
  // On the play clock.
  loop::Instant turn_began_;
  loop::Instant charged_until_;
  loop::Instant table_changed_;
};

}  // namespace gomoku::live
