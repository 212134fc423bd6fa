// Hashes and checks passwords off the loop, for each address in turn. Wrong ones slow whoever sent them, and
// never shut an account's owner out.
#pragma once

#include "api/context.h"
#include "loop/workers.h"
#include "players/directory.h"

namespace gomoku::accounts {

/// Slow; for a command, which has no loop to keep free.
Expected<std::string> hash_now(const std::string& password);

/// Who tries a password.
struct Guesser {
  std::string address;
  /// Names a device that has been signed in to the account. Empty for any other.
  std::string device;
};

class Passwords {
 public:
  /// With no `threads`, it takes one for each core, but only a few: each needs 64 MiB.
  Passwords(const api::Context& context, int threads);

  Async<std::string> hash(std::string password, std::string address);
  Async<> verify(players::Player account, std::string password, Guesser guesser);

 private:
  loop::RateLimit by_address_;
  loop::RateLimit by_guesser_;
  // While an account gets too many wrong passwords from everywhere, each stranger has one try a minute.
  loop::RateLimit by_account_;
  loop::RateLimit single_tries_;
  /// A few tries from an account's known devices go ahead of everyone else's at their address.
  loop::RateLimit first_tries_;
  loop::Workers hasher_;
};

}  // namespace gomoku::accounts
