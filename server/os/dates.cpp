#include "os/dates.h"

#include <array>
#include <chrono>
#include <cstdio>

namespace gomoku::os {

std::string utc_day(std::int64_t wall_ms) {
  using namespace std::chrono;
  const year_month_day date(floor<days>(sys_time<milliseconds>(milliseconds(wall_ms))));
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  return text.data();
}

}  // namespace gomoku::os
