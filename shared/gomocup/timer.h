// Decides when the search for one move must end.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "engine/engine.h"
#include "gomocup/settings.h"

namespace gomoku::gomocup {

/// All that a search hears of the world outside.
struct Signals {
  std::function<std::chrono::steady_clock::time_point()> clock;
  /// As `Input::is_interrupted`.
  std::function<bool()> interrupted;
  /// As `Input::next_urgent`; may be empty.
  std::function<std::optional<std::string>()> next_urgent;
};

class Timer {
 public:
  /// `signals` and `settings` must outlive the timer. It writes to `settings` the time limits that arrive
  /// during the search.
  Timer(const Signals& signals, Settings& settings, std::chrono::steady_clock::time_point asked_at,
        int empty_points)
      : signals_(signals), settings_(settings), asked_at_(asked_at), empty_points_(empty_points) {}

  /// They refer to this timer.
  engine::Limits limits();
  /// Whether another depth is worth starting.
  bool allows_another_depth() const;
  /// Takes the time since the question off the match clock.
  void finish();

 private:
  bool must_stop();

  const Signals& signals_;
  Settings& settings_;
  std::chrono::steady_clock::time_point asked_at_;
  int empty_points_;
};

}  // namespace gomoku::gomocup
