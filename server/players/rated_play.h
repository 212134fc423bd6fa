// Who may play rated games: everyone, or only those with an account.
#pragma once

#include "players/directory.h"
#include "store/store.h"

namespace gomoku::players {

class RatedPlay {
 public:
  RatedPlay(store::Store& store, bool needs_account) : store_(store), needs_account_(needs_account) {}

  bool admits(const Player& player) const { return !needs_account_ || !player.is_guest(); }
  /// Goes by the player as they are now: a guest may have made an account since their socket opened.
  Async<> check(PlayerId id, loop::Asker asker) const;

 private:
  store::Store& store_;
  bool needs_account_;
};

}  // namespace gomoku::players
