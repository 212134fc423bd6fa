// What keeps a rating honest beyond the formula: an allowance for starting, and no pay for beating the same
// opponent again and again, or players who were made for the purpose.
#pragma once

#include <chrono>

#include "features/ratings/glicko.h"
#include "game/game.h"

namespace gomoku::ratings {

/// What holding black is worth, in rating points. Openings with a swap leave nothing to allow for.
double advantage_of_black(const game::Terms& terms);

/// A margin is a player's wins less their losses against one opponent. It halves every week.
double faded_margin(double margin, std::chrono::milliseconds age);

/// The margin after a game with this score.
constexpr double margin_after(double margin, double score) { return margin + 2 * score - 1; }

/// How much of a whole game this one is worth, from 1 down to 0 as the margin grows. A win and the loss that
/// undoes it weigh the same, so neither side drifts.
double weight_of_game(double margin_before, double score);

/// Whether a player could have been made just now, to lose on purpose. `age` is the time since they were.
bool is_newcomer(const Rating& rating, std::chrono::milliseconds age);

/// As `updated`, but no game against a newcomer lifts a rating above 1800, and from 1700 on it pays less and
/// less. A loss to one costs as much as ever.
Rating updated_against_newcomer(const Rating& player, Result result);

}  // namespace gomoku::ratings
