#include "store/failures.h"

#include <chrono>

#include "logging/log.h"

namespace gomoku::store {

Error report(const std::exception& failure) {
  // An outage fails everything in the same way, many times a second.
  using Clock = std::chrono::steady_clock;
  thread_local std::pair<std::string, Clock::time_point> last;
  if (last.first != failure.what() || Clock::now() - last.second > std::chrono::seconds(10)) {
    last = {failure.what(), Clock::now()};
    logging::write(logging::Level::error, "store_failed", {{"cause", failure.what()}});
  }
  return outage();
}

}  // namespace gomoku::store
