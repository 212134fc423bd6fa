#include "store/failures.h"

#include <chrono>

#include "logging/log.h"

namespace gomoku::store {
namespace {

/// An outage fails everything in the same way, many times a second.
void log_unless_repeated(std::string_view event, const char* cause) {
  using Clock = std::chrono::steady_clock;
  thread_local std::pair<std::string, Clock::time_point> last;
  if (last.first == cause && Clock::now() - last.second <= std::chrono::seconds(10)) return;
  last = {cause, Clock::now()};
  logging::write(logging::Level::error, event, {{"cause", cause}});
}

}  // namespace

Error report(const std::exception& failure) {
  log_unless_repeated("store_failed", failure.what());
  return outage();
}

Error report(std::string_view event, const Damage& damage) {
  log_unless_repeated(event, damage.what());
  return {.code = Code::unavailable,
          .message = std::string("the store is damaged: ") + damage.what(),
          .fault = kDamaged};
}

}  // namespace gomoku::store
