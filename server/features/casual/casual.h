// Rooms that a player opens, and runs as their host.
#pragma once

#include "api/router.h"
#include "api/site.h"
#include "live/rooms.h"
#include "players/rated_play.h"

namespace gomoku::casual {

class Casual {
 public:
  Casual(api::Router& router, live::Rooms& rooms, const players::RatedPlay& rated_play,
         const api::Site& site);

 private:
  Async<api::Response> create_room(const api::Call& call);

  live::Rooms& rooms_;
  const players::RatedPlay& rated_play_;
  const api::Site& site_;
  loop::RateLimit by_player_;
  loop::RateLimit by_address_;
};

}  // namespace gomoku::casual
