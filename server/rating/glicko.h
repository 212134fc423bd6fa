// Glickman's Glicko-2 rating system, on the familiar scale that starts at 1500.
#pragma once

#include <chrono>
#include <span>

namespace gomoku::rating {

inline constexpr double kMaxDeviation = 350;

/// The idle time that adds one volatility's worth of doubt.
inline constexpr std::chrono::days kPeriod{5};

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
};

/// The rating after one period with these results. With none, only the deviation grows.
Rating updated(const Rating& player, std::span<const Result> results);

/// The same for one game. Pass both ratings through `after_idle` first.
Rating updated(const Rating& player, const Rating& opponent, double score);

/// The rating after `idle` without a game: the deviation grows, up to a new player's.
Rating after_idle(const Rating& player, std::chrono::milliseconds idle);

/// Too few recent games stand behind it to rank the player by it.
constexpr bool is_provisional(const Rating& rating) { return rating.deviation > 110; }

}  // namespace gomoku::rating
