// One socket that has joined a room.
#pragma once

#include <memory>
#include <optional>

#include "base/peer.h"
#include "players/change_feed.h"
#include "room/settings.h"

namespace gomoku::live {

struct Visitor {
  room::Person person;
  /// Closes the socket when the token that they joined with stops working.
  players::ChangeFeed::Watch watch;
};

/// Its session owns it.
struct Member {
  Peer& peer;
  /// Null for an anonymous spectator.
  std::unique_ptr<Visitor> visitor;
  std::optional<room::Seat> seat;
  /// Its place in the audience.
  std::size_t index = 0;

  room::PlayerId player() const { return visitor ? visitor->person.id : room::PlayerId::nobody; }
};

}  // namespace gomoku::live
