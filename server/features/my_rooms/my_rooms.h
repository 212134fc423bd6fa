// A player's unfinished games, on any device: the route that lists them, and the hub's topic `me`.
#pragma once

#include "api/hub_sockets.h"
#include "features/my_rooms/notices.h"

namespace gomoku::my_rooms {

class MyRooms {
 public:
  MyRooms(api::Router& router, api::HubSockets& sockets, hub::Hub& hub, store::Store& store,
          live::Rooms& rooms, players::Authenticator& authenticator, players::ChangeFeed& changes);

 private:
  Async<api::Response> list(const api::Call& call);
  Async<api::Subscription> subscribe(api::Session& session, protocol::Fields fields);

  store::Store& store_;
  live::Rooms& rooms_;
  players::Authenticator& authenticator_;
  players::ChangeFeed& changes_;
  Notices notices_;
};

}  // namespace gomoku::my_rooms
