// Keeps a waiting room in the lobby for as long as somebody waits in it. The node that has their socket
// renews a lease in the database, so a room also drops out if that node dies. Games are too many to renew, so
// one is only marked when its last player leaves.
#pragma once

#include <unordered_set>

#include "live/rooms.h"

namespace gomoku::lobby {

class Leases final : public live::RoomObserver {
 public:
  Leases(loop::Loop& loop, store::Store& store, live::Rooms& rooms);

 private:
  void on_stored(live::LiveRoom& room, const room::Events& /*events*/,
                 std::span<const room::PlayerId> /*before*/) override {
    follow(room);
  }
  void on_entered(live::LiveRoom& room, const live::Member& member) override;
  void on_left(live::LiveRoom& room, const live::Member& member) override;

  void follow(live::LiveRoom& room);
  void renew_all();
  void lease(room::RoomCode code, loop::Millis time);

  loop::Loop& loop_;
  store::Store& store_;
  live::Rooms& rooms_;
  /// Rooms in which somebody waits on this node.
  std::unordered_set<room::RoomCode> held_;
  loop::Ticker renewer_;
};

}  // namespace gomoku::lobby
