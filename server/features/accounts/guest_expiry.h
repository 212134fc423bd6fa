// Signs out guests who have not been seen for a long time.
#pragma once

#include "live/rooms.h"
#include "loop/calendar.h"

namespace gomoku::accounts {

class GuestExpiry {
 public:
  GuestExpiry(loop::Loop& loop, store::Store& store, const live::Rooms& rooms, loop::Millis life);

 private:
  Async<> sweep();

  loop::Loop& loop_;
  store::Store& store_;
  const live::Rooms& rooms_;
  const loop::Millis life_;
  loop::Calendar calendar_;
  loop::Ticker sweeper_;
};

}  // namespace gomoku::accounts
