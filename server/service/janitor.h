// Housekeeping: games on a clock go on though nobody is there, idle rooms leave memory and the lobby, old
// rooms and unused guests expire, and open sockets catch up with sign-outs and bans, also those made from the
// command line.
#pragma once

#include "service/calendar.h"
#include "service/matchmaker.h"
#include "service/rooms.h"

namespace gomoku::service {

class Janitor {
 public:
  Janitor(loop::Loop& loop, const PlayClock& clock, store::Store& store, Rooms& rooms, Matchmaker& matchmaker,
          const Options& options);

 private:
  void follow_players();
  void sweep();
  void resume_clocks(std::int64_t untouched_since);
  void sweep_rooms(bool awake, loop::Millis untouched_for);
  void sweep_guests();

  loop::Loop& loop_;
  const PlayClock& clock_;
  store::Store& store_;
  Rooms& rooms_;
  Matchmaker& matchmaker_;
  const loop::Millis room_expiry_;
  const loop::Millis guest_expiry_;
  /// How long an unused room stays in memory and in the lobby.
  const loop::Millis idle_time_;
  Calendar calendar_;
  std::int64_t last_change_ = 0;
  bool following_ = false;
  loop::Ticker follower_;
  loop::Ticker sweeper_;
};

}  // namespace gomoku::service
