// A player's signed-in devices: listing them, signing them out, and letting unused ones expire.
#pragma once

#include "api/router.h"
#include "loop/calendar.h"
#include "players/change_feed.h"

namespace gomoku::accounts {

class Devices {
 public:
  /// With no `token_life`, tokens never expire.
  Devices(api::Router& router, store::Store& store, const players::ChangeFeed& changes,
          loop::Millis token_life);

 private:
  Async<api::Response> list(const api::Call& call);
  Async<api::Response> sign_out(const api::Call& call);
  Async<api::Response> sign_out_everywhere(const api::Call& call);
  Async<> sweep();
  void renew_open_sockets();

  loop::Loop& loop_;
  store::Store& store_;
  const players::ChangeFeed& changes_;
  const loop::Millis token_life_;
  loop::Calendar calendar_;
  std::optional<loop::Ticker> sweeper_;
  std::optional<loop::Ticker> renewer_;
};

}  // namespace gomoku::accounts
