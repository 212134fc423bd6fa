// Quick match's settings.
#pragma once

namespace gomoku::quick_match {

struct Options {
  /// A seeker who has waited this long is offered a bot.
  int bot_offer_ms = 15'000;
  /// How long a match waits for its players to come.
  int wait_ms = 60'000;
};

}  // namespace gomoku::quick_match
