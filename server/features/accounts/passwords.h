// Hashes and checks passwords off the loop, at a limited rate.
#pragma once

#include "api/context.h"
#include "loop/workers.h"
#include "players/directory.h"

namespace gomoku::accounts {

/// Slow; for a command, which has no loop to keep free.
Expected<std::string> hash_now(const std::string& password);

class Passwords {
 public:
  explicit Passwords(const api::Context& context);

  Async<std::string> hash(std::string password, std::string address);
  Async<> verify(players::Player account, std::string password, std::string address);

 private:
  loop::RateLimit hashes_;
  loop::RateLimit guesses_;
  loop::Workers hasher_;
};

}  // namespace gomoku::accounts
