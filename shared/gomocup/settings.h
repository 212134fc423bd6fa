// What a tournament manager has said by INFO, and the time that it leaves for a move.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/win.h"

namespace gomoku::gomocup {

struct Settings {
  /// In milliseconds. A turn of 0 means at once; a match of 0 means no limit.
  std::int64_t timeout_turn = 5000;
  std::int64_t timeout_match = 0;
  std::optional<std::int64_t> time_left;
  /// 0 means no limit, for each of these.
  std::int64_t max_memory = 0;
  std::int64_t max_node = 0;
  std::int64_t max_depth = 0;
  std::int64_t seed = 0;
  rules::Rule rule = rules::Rule::freestyle;

  /// `key` is in upper case. Unknown keys are ignored.
  void set(std::string_view key, std::int64_t value);

  /// How long to search, with a margin for the reply to arrive.
  std::chrono::microseconds thinking_time(int empty_points) const;
  /// Whether time saved on one move can be spent on another.
  bool has_match_clock() const { return timeout_match > 0; }
  /// The bytes left for the transposition table.
  std::size_t table_memory() const;
};

}  // namespace gomoku::gomocup
