// The rooms that quick match owns. They have no host, so this closes those whose game came to nothing.
#pragma once

#include "features/quick_match/seeks.h"
#include "live/rooms.h"

namespace gomoku::quick_match {

class MatchRooms {
 public:
  /// `wait` is how long a room waits for its players.
  MatchRooms(loop::Loop& loop, live::Rooms& rooms, live::Results& results, store::Deadlines& deadlines,
             loop::Millis wait);

  /// Opens a room and answers both seeks, or does neither.
  Async<room::RoomCode> open(const Seek& first, const Seek& second);

 private:
  Async<> call_off(room::RoomCode code);

  loop::Loop& loop_;
  live::Rooms& rooms_;
  const loop::Millis wait_;
};

}  // namespace gomoku::quick_match
