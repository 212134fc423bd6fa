// Glickman's Glicko-2 rating system, on the familiar scale that starts at 1500. Games are rated one
// by one, so doubt grows with the time between them, and not once more for each.
#pragma once

#include <chrono>
#include <numbers>
#include <span>

namespace gomoku::ratings {

/// Rating points to one unit of the system's own scale.
inline constexpr double kScale = 400 / std::numbers::ln10;

inline constexpr double kMaxDeviation = 350;
/// So that a very active player's rating can still move.
inline constexpr double kMinDeviation = 30;
inline constexpr double kProvisionalAbove = 110;

/// The idle time that adds one volatility's worth of doubt.
inline constexpr std::chrono::days kPeriod{5};
/// What an idle millisecond adds to the squared deviation, for each unit of squared volatility.
inline constexpr double kIdleVariancePerMs = kScale * kScale / std::chrono::milliseconds(kPeriod).count();

/// The defaults are a new player's.
struct Rating {
  double value = 1500;
  double deviation = kMaxDeviation;
  double volatility = 0.06;

  friend bool operator==(const Rating&, const Rating&) = default;
};

inline constexpr double kWin = 1;
inline constexpr double kDraw = 0.5;
inline constexpr double kLoss = 0;

struct Result {
  /// As it was before the game.
  Rating opponent;
  /// `kWin`, `kDraw` or `kLoss`.
  double score;
  /// How much of a whole game it counts as.
  double weight = 1;
};

/// The rating after these results. Pass every rating through `after_idle` first.
Rating updated(const Rating& player, std::span<const Result> results);

/// The rating after `idle` without a game: the deviation grows, up to a new player's.
Rating after_idle(const Rating& player, std::chrono::milliseconds idle);

/// Too few recent games stand behind it to rank the player by it.
constexpr bool is_provisional(const Rating& rating) { return rating.deviation > kProvisionalAbove; }

}  // namespace gomoku::ratings
