// Turning a token into a player.
#pragma once

#include "players/directory.h"
#include "store/store.h"

namespace gomoku::players {

struct Identity {
  Player player;
  /// Of the token that was shown.
  std::string digest;
};

class Authenticator {
 public:
  Authenticator(loop::Loop& loop, store::Store& store, loop::Millis guest_expiry)
      : loop_(loop), store_(store), guest_expiry_(guest_expiry) {}

  /// Refuses with `unauthorized`, `banned` or `unavailable`.
  Async<Identity> identify(std::string token);
  /// For what a banned player may still do: sign out, and take their data.
  Async<Identity> identify_even_if_banned(std::string token);

 private:
  loop::Loop& loop_;
  store::Store& store_;
  loop::Millis guest_expiry_;
};

inline Error banned_error() { return {Code::banned, "this player is banned from the server"}; }

}  // namespace gomoku::players
