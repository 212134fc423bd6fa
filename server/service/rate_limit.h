// Rates, kept as the instant at which an allowance will be whole again.
#pragma once

#include <string>
#include <unordered_map>

#include "loop/loop.h"
#include "room/error.h"
#include "service/options.h"

namespace gomoku::service {

class Allowance {
 public:
  /// Uses one, if any is left.
  bool take(int per_minute, loop::Instant now);
  void give_back(int per_minute);
  bool is_whole(loop::Instant now) const { return whole_at_ <= now; }

 private:
  loop::Instant whole_at_{};
};

/// One allowance for each address, player or name.
class RateLimit {
 public:
  /// `what` is plural, as in "too many chat messages".
  RateLimit(loop::Loop& loop, const Limits& limits, int Limits::*rate, std::string what);

  Expected<> take(const std::string& key);
  /// Undoes a `take` that turned out not to count.
  void give_back(const std::string& key);

 private:
  loop::Loop& loop_;
  bool lifted_;
  int per_minute_;
  std::string what_;
  std::unordered_map<std::string, Allowance> allowances_;
  loop::Ticker sweeper_;
};

}  // namespace gomoku::service
