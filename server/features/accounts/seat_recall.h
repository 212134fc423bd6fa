// A seat that was moved to another device acts for its owner without any token of theirs. So when they sign
// out everywhere, or their password changes, their seats come back too, and unused codes are void.
#pragma once

#include "live/rooms.h"

namespace gomoku::accounts {

/// Some server does it within a moment of the commit, or when it next starts.
void recall_seats_soon(store::Database& db, room::PlayerId id);

class SeatRecall {
 public:
  SeatRecall(store::Store& store, store::Deadlines& deadlines, live::Rooms& rooms);

 private:
  Async<> recall_all(room::PlayerId id);
  Async<> recall(room::PlayerId id, room::RoomCode code);

  store::Store& store_;
  live::Rooms& rooms_;
};

}  // namespace gomoku::accounts
