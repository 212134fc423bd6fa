// How the archive spells a game's lists, clocks and actions: as words with spaces between them. The forms
// never change. Reading throws `store::Damage` at anything else.
#pragma once

#include <string>

#include "room/room.h"

namespace gomoku::games {

/// `h8 i9 pass`
std::string write_points(const std::vector<rules::Point>& points);
std::vector<rules::Point> read_points(std::string_view text);

std::string write_numbers(const std::vector<int>& numbers);
std::vector<int> read_numbers(std::string_view text);

/// The initial time, the increment, and 1 if it is for each move. Empty for none.
std::string write_clock(const std::optional<room::Clock>& clock);
std::optional<room::Clock> read_clock(std::string_view text);

/// Each is its seat, its milliseconds (-1 if unknown), its type and its value, and ends in a comma:
/// `0 1200 move h8,1 5300 choose black,`.
std::string write_actions(const std::vector<room::TimedAction>& actions);
std::vector<room::TimedAction> read_actions(std::string_view text);

}  // namespace gomoku::games
