// What the store's threads do when work fails: try again, blame one part of a commit, or report it.
#pragma once

#include "base/error.h"
#include "store/database.h"

namespace gomoku::store {

inline Error outage() { return {Code::unavailable, "the store is not available; try again shortly"}; }

/// Logs the cause, and gives what a client may be told.
Error report(const std::exception& failure);
/// The same for damage, which is logged as `event`.
Error report(std::string_view event, const Damage& damage);

/// Runs `attempt` until it is not interrupted, but only a few times.
template <class Attempt>
auto persist(Attempt attempt) {
  for (int retries = 4;; --retries) {
    try {
      return attempt();
    } catch (const Interruption&) {
      if (retries == 0) throw;
    }
  }
}

/// One caller's part of a commit has failed. The rest may succeed without it.
class PartFailure : public Failure {
 public:
  using Failure::Failure;
};

/// Runs one caller's part of a commit, unless it has failed before.
template <class Part>
void run_part(bool& has_failed, Part part) {
  if (has_failed) return;
  try {
    part();
  } catch (const Interruption&) {
    throw;
  } catch (const std::exception& failure) {
    has_failed = true;
    throw PartFailure(failure.what());
  }
}

}  // namespace gomoku::store
