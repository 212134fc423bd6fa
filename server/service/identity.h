// Turning a token into a player.
#pragma once

#include <functional>

#include "service/options.h"
#include "store/players.h"
#include "store/store.h"

namespace gomoku::service {

struct Identity {
  store::Player player;
  /// Of the token that was shown.
  std::string digest;
};

class Authenticator {
 public:
  Authenticator(loop::Loop& loop, store::Store& store, const Options& options)
      : loop_(loop), store_(store), guest_expiry_(std::chrono::seconds(options.guest_expiry_s)) {}

  /// Refuses with `unauthorized`, `banned` or `unavailable`.
  void identify(std::string_view token, std::function<void(Expected<Identity>)> done);

 private:
  loop::Loop& loop_;
  store::Store& store_;
  loop::Millis guest_expiry_;
};

inline Error banned_error() { return {Code::banned, "this player is banned from the server"}; }

}  // namespace gomoku::service
