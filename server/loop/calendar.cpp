#include "loop/calendar.h"

#include <utility>

namespace gomoku::loop {
namespace {

constexpr std::int64_t kSmallestJumpMs = 5000;

}  // namespace

std::int64_t Calendar::offset() const {
  return loop_.stamp_ms() - std::chrono::floor<Millis>(loop_.now().time_since_epoch()).count();
}

std::int64_t Calendar::ago(Millis age) {
  const std::int64_t before = std::exchange(offset_, offset());
  if (offset_ - before >= kSmallestJumpMs) jumps_.push_back({loop_.now(), offset_ - before});
  std::int64_t date = loop_.stamp_ms() - age.count();
  for (const Jump& jump : jumps_) {
    if (loop_.now() - jump.when < age) date -= jump.forward_ms;
  }
  return date;
}

}  // namespace gomoku::loop
