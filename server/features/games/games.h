// Archives each finished game, and serves it: alone, as a file, or in a player's history.
#pragma once

#include "api/router.h"
#include "live/results.h"

namespace gomoku::games {

class Games {
 public:
  /// Ratings must have been added to `results` first, so that a game is archived with them.
  Games(api::Router& router, store::Store& store, live::Results& results);

 private:
  Async<api::Response> show(const api::Call& call);
  Async<api::Response> list(const api::Call& call);

  store::Store& store_;
};

}  // namespace gomoku::games
