// Dates for deciding what is old enough to expire, which a jump of the system clock does not make older.
#pragma once

#include <vector>

#include "loop/loop.h"

namespace gomoku::loop {

class Calendar {
 public:
  explicit Calendar(Loop& loop) : loop_(loop), offset_(offset()) {}

  /// Whatever bears an earlier `stamp_ms` than this is at least `age` old.
  std::int64_t ago(Millis age);

 private:
  struct Jump {
    Instant when;
    std::int64_t forward_ms = 0;
  };

  /// From the steady clock to the system's.
  std::int64_t offset() const;

  Loop& loop_;
  std::int64_t offset_;
  std::vector<Jump> jumps_;
};

}  // namespace gomoku::loop
