#include "gomocup/settings.h"

#include <algorithm>

namespace gomoku::gomocup {
namespace {

constexpr std::int64_t kDayMs = 86'400'000;
constexpr std::int64_t kMegabyte = 1 << 20;
/// The program and its libraries, with room to spare.
constexpr std::int64_t kOwnMemory = 8 * kMegabyte;
constexpr std::int64_t kMostTableMemory = 64 * kMegabyte;
/// Games are decided early, so the clock is planned for no more moves than this.
constexpr int kMovesAhead = 20;

rules::Rule rule_of(std::int64_t mask) {
  const bool exact = (mask & 1) != 0;
  if ((mask & 4) != 0) return rules::Rule::renju;
  if ((mask & 8) != 0) return exact ? rules::Rule::caro_exact : rules::Rule::caro;
  return exact ? rules::Rule::standard : rules::Rule::freestyle;
}

}  // namespace

void Settings::set(std::string_view key, std::int64_t value) {
  const std::int64_t amount = std::max<std::int64_t>(value, 0);
  if (key == "TIMEOUT_TURN") timeout_turn = std::min(amount, kDayMs);
  if (key == "TIMEOUT_MATCH") timeout_match = amount;
  if (key == "TIME_LEFT") time_left = amount;
  if (key == "MAX_MEMORY") max_memory = amount;
  if (key == "MAX_NODE") max_node = amount;
  if (key == "MAX_DEPTH") max_depth = std::min<std::int64_t>(amount, 1000);
  if (key == "SEED") seed = value;
  if (key == "RULE") rule = rule_of(amount);
}

std::chrono::microseconds Settings::thinking_time(int empty_points) const {
  std::int64_t ms = timeout_turn;
  if (has_match_clock())
    ms = std::min(ms, time_left.value_or(timeout_match) / std::clamp(empty_points / 2 + 2, 2, kMovesAhead));
  const std::int64_t margin = std::min<std::int64_t>(3000 + ms * 50, 200'000);
  return std::chrono::microseconds(std::max(ms * 1000 - margin, ms * 500));
}

std::size_t Settings::table_memory() const {
  return static_cast<std::size_t>(
      max_memory == 0 ? kMostTableMemory
                      : std::clamp<std::int64_t>(max_memory - kOwnMemory, 0, 16 * kMostTableMemory));
}

}  // namespace gomoku::gomocup
