// What a tournament manager has said by INFO, and the time that it leaves for a move.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/win.h"

namespace gomoku::gomocup {

/// The transposition table takes 1 GiB at most.
inline constexpr int kLog2MostTableKib = 20;

struct Settings {
  /// In milliseconds. A turn of 0 means at once; a match of 0 means no limit, whatever the time left.
  std::int64_t timeout_turn = 5000;
  std::optional<std::int64_t> timeout_match;
  std::int64_t time_increment = 0;
  std::optional<std::int64_t> time_left;
  /// Whether `time_left` is our own count since the manager last gave it.
  bool time_left_is_estimate = false;
  /// 0 means no limit, for each of these.
  std::int64_t max_memory = 0;
  std::int64_t max_node = 0;
  std::int64_t max_depth = 0;
  /// The transposition table's size, in KiB.
  std::optional<std::int64_t> hash_size;
  std::int64_t seed = 0;
  int threads = 1;
  /// Kept as it was sent, since it may come before the first sign of the Yixin extension.
  std::int64_t rule_code = 0;
  /// Whether to report after each depth.
  bool show_detail = false;
  /// Whether the manager has used the Yixin extension, in which rule 2 is renju and points are `row,column`.
  bool yixin = false;

  /// `key` is in upper case. Unknown keys are ignored.
  void set(std::string_view key, std::int64_t value);
  /// The same for the keys about time alone, which may change while a search runs.
  void set_time(std::string_view key, std::int64_t value);

  rules::Rule rule() const;
  /// The milliseconds left for the game, if they are limited. Then time saved on one move serves another.
  std::optional<std::int64_t> match_clock() const;
  /// How long to search, with a margin for the reply to arrive.
  std::chrono::microseconds thinking_time(int empty_points) const;
  /// Runs the match clock for one move, in case the manager does not say what is left.
  void spend(std::chrono::milliseconds time);
  /// Forgets the last game's clock. Time left that was given since our last move belongs to the new game.
  void start_game();
  /// The bytes left for the transposition table.
  std::size_t table_memory() const;
};

}  // namespace gomoku::gomocup
