// How closely different rooms' moves have lately followed each other.
#pragma once

#include <algorithm>
#include <utility>

#include "loop/loop.h"
#include "room/ids.h"

namespace gomoku::store {

class MovePace {
 public:
  void note(room::RoomCode room, loop::Instant now) {
    const Duration gap = now - std::exchange(last_at_, now);
    // A room's next move waits for the last one's answer, and so could never have shared its commit.
    const bool is_same_room = std::exchange(last_room_, room) == room;
    usual_gap_ += ((is_same_room ? kLongestGap : std::min(gap, kLongestGap)) - usual_gap_) / 16;
  }

  bool expects_move_within(loop::Millis time) const { return usual_gap_ < time; }

 private:
  using Duration = loop::Instant::duration;

  static constexpr Duration kLongestGap = std::chrono::milliseconds(20);

  loop::Instant last_at_{};
  room::RoomCode last_room_{};
  Duration usual_gap_ = kLongestGap;
};

}  // namespace gomoku::store
