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
  Janitor(loop::Loop& loop, const PlayClock& clock, store::Store& store, const Nodes& nodes, Rooms& rooms,
          Matchmaker& matchmaker, const Options& options);

  /// Call it when nodes have come or gone: a clock that only a lost node was running must go on.
  void adopt_clocks();

 private:
  void follow_players();
  void sweep();
  void resume_clocks(std::function<std::vector<room::RoomCode>(store::Database&)> find);
  void sweep_rooms(bool awake, loop::Millis untouched_for);
  void sweep_guests();

  loop::Loop& loop_;
  const PlayClock& clock_;
  store::Store& store_;
  const Nodes& nodes_;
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
  loop::Timer adopter_;
};

}  // namespace gomoku::service
