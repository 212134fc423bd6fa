// Housekeeping for rooms: games on a clock go on though nobody is there, idle rooms leave memory and the
// lobby, and old ones expire.
#pragma once

#include "live/rooms.h"
#include "loop/calendar.h"

namespace gomoku::live {

/// Bounds the time that one sweep adds to a commit.
inline constexpr int kSweepSize = 2000;

/// How often to sweep for things that expire after `life`.
loop::Millis sweep_period(loop::Millis life);

class Janitor {
 public:
  Janitor(loop::Loop& loop, store::Store& store, store::Deadlines& deadlines, cluster::Cluster& cluster,
          Rooms& rooms, loop::Millis room_expiry);

 private:
  void sweep();
  Async<> adopt_clocks();
  Async<> resume_clocks(std::int64_t untouched_since, std::vector<room::RoomCode> except);
  Async<> sweep_rooms(bool awake, loop::Millis untouched_for);
  Async<> erase_log(room::RoomCode code);

  store::Store& store_;
  cluster::Cluster& cluster_;
  Rooms& rooms_;
  const loop::Millis room_expiry_;
  /// How long an unused room stays in memory and in the lobby.
  const loop::Millis idle_time_;
  loop::Calendar calendar_;
  loop::Ticker sweeper_;
};

}  // namespace gomoku::live
