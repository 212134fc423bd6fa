#include "gomocup/settings.h"

#include <algorithm>

#include "engine/engine.h"

namespace gomoku::gomocup {
namespace {

constexpr std::int64_t kDayMs = 86'400'000;
constexpr std::int64_t kMegabyte = 1 << 20;
/// The program and its libraries, with room to spare.
constexpr std::int64_t kOwnMemory = 8 * kMegabyte;
constexpr std::int64_t kHelperMemory = 2 * kMegabyte;
constexpr std::int64_t kDefaultTableMemory = 64 * kMegabyte;
/// Games are decided early, so the clock is planned for no more moves than this.
constexpr int kMovesAhead = 20;
/// What managers send as the time left in a match that has no limit.
constexpr std::int64_t kEndlessMs = 2'147'483'647;

}  // namespace

void Settings::set(std::string_view key, std::int64_t value) {
  const std::int64_t amount = std::max<std::int64_t>(value, 0);
  set_time(key, value);
  if (key == "MAX_MEMORY") max_memory = amount;
  if (key == "HASH_SIZE") hash_size = std::min(amount, std::int64_t{1} << kLog2MostTableKib);
  if (key == "MAX_NODE") max_node = amount;
  if (key == "MAX_DEPTH") max_depth = std::min<std::int64_t>(amount, 1000);
  if (key == "THREAD_NUM")
    threads = static_cast<int>(std::clamp<std::int64_t>(value, 1, engine::kMaxThreads));
  if (key == "SEED") seed = value;
  if (key == "RULE") rule_code = amount;
  if (key == "SHOW_DETAIL") show_detail = amount > 0;
}

void Settings::set_time(std::string_view key, std::int64_t value) {
  const std::int64_t amount = std::max<std::int64_t>(value, 0);
  if (key == "TIMEOUT_TURN") timeout_turn = std::min(amount, kDayMs);
  if (key == "TIMEOUT_MATCH") timeout_match = amount;
  if (key == "TIME_INCREMENT") time_increment = std::min(amount, kDayMs);
  if (key == "TIME_LEFT") {
    time_left = amount;
    time_left_is_estimate = false;
  }
}

rules::Rule Settings::rule() const {
  const bool exact = (rule_code & 1) != 0;
  if ((rule_code & 4) != 0 || (yixin && rule_code == 2)) return rules::Rule::renju;
  if ((rule_code & 8) != 0) return exact ? rules::Rule::caro_exact : rules::Rule::caro;
  return exact ? rules::Rule::standard : rules::Rule::freestyle;
}

std::optional<std::int64_t> Settings::match_clock() const {
  if (timeout_match == 0 || (!timeout_match && time_left >= kEndlessMs)) return std::nullopt;
  return time_left ? time_left : timeout_match;
}

std::chrono::microseconds Settings::thinking_time(int empty_points) const {
  std::int64_t ms = timeout_turn;
  if (const auto left = match_clock()) {
    const std::int64_t share = *left / std::clamp(empty_points / 2 + 2, 2, kMovesAhead);
    // The increment comes only after the move, so it cannot pay for an overrun.
    ms = std::min({ms, share + time_increment, *left / 2});
  }
  const std::int64_t margin = std::min<std::int64_t>(3000 + ms * 50, 200'000);
  return std::chrono::microseconds(std::max(ms * 1000 - margin, ms * 500));
}

void Settings::spend(std::chrono::milliseconds time) {
  const auto left = match_clock();
  if (!left) return;
  time_left = std::max<std::int64_t>(std::min(*left, kEndlessMs) - time.count(), 0) + time_increment;
  time_left_is_estimate = true;
}

void Settings::start_game() {
  if (time_left_is_estimate) time_left.reset();
}

std::size_t Settings::table_memory() const {
  const std::int64_t most = std::int64_t{1024} << kLog2MostTableKib;
  const std::int64_t allowed =
      max_memory == 0
          ? most
          : std::clamp<std::int64_t>(max_memory - kOwnMemory - (threads - 1) * kHelperMemory, 0, most);
  if (hash_size) return static_cast<std::size_t>(std::min(allowed, *hash_size * 1024));
  return static_cast<std::size_t>(max_memory == 0 ? kDefaultTableMemory : allowed);
}

}  // namespace gomoku::gomocup
