// Calendar dates as text.
#pragma once

#include <cstdint>
#include <string>

namespace gomoku::os {

/// The day in UTC, as `2024-04-25`, of a time in milliseconds since 1970.
std::string utc_day(std::int64_t wall_ms);

}  // namespace gomoku::os
