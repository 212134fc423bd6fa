// The Gomocup protocol and its Yixin extension, one line at a time.
#pragma once

#include <iosfwd>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/engine.h"
#include "gomocup/command.h"
#include "gomocup/settings.h"
#include "gomocup/stones.h"
#include "gomocup/timer.h"

namespace gomoku::gomocup {

class Brain {
 public:
  /// The three functions are those of `Signals`, and are polled during a search. It ends without a reply once
  /// `interrupted` is true. `settings` hold until INFO changes them.
  Brain(std::ostream& out, decltype(Signals::clock) clock, decltype(Signals::interrupted) interrupted,
        Settings settings = {}, decltype(Signals::next_urgent) next_urgent = {});

  /// Answers one line, given without its ending. False after END.
  bool handle(std::string_view line);

 private:
  /// Which command's list of points is being read, up to DONE.
  enum class Listing : std::uint8_t { none, board, silent_board, swap2, block, unblock, skipped };

  // A command that cannot be obeyed throws `std::invalid_argument` with the cause.
  void run(const Command& command);
  void run_yixin(const Command& command);
  void set(const Command& info);
  void start(const Numbers& size);
  Stones& stones();

  void start_listing(Listing listing);
  void list_point(std::string_view line);
  void finish_listing();

  /// Searches for the best `lines` moves, and plays the first.
  void move(int lines = 1);
  /// The points that YXBLOCK leaves to the search; none if it leaves all.
  std::vector<rules::Point> unblocked_points(const engine::Position& position);
  void open_swap2();
  void report(const engine::Analysis& analysis);
  void reply(const std::string& line);

  std::ostream& out_;
  Signals signals_;
  Settings settings_;
  engine::Engine engine_{settings_.table_memory()};
  /// The rule and size for which the transposition table may be used again.
  std::optional<std::pair<rules::Rule, int>> table_holds_;
  std::optional<Stones> stones_;
  std::set<rules::Point> blocked_;
  Listing listing_ = Listing::none;
  std::vector<rules::Point> listed_;
  std::string listing_error_;
  std::chrono::steady_clock::time_point asked_at_;
};

}  // namespace gomoku::gomocup
