// The Gomocup protocol, one line at a time.
#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "gomocup/settings.h"

namespace gomoku::gomocup {

class Brain {
 public:
  using Clock = std::function<std::chrono::steady_clock::time_point()>;

  /// `interrupted` is polled during a search, which ends without a reply once it is true. `settings` hold
  /// until INFO changes them.
  Brain(std::ostream& out, Clock clock, std::function<bool()> interrupted, Settings settings = {});

  /// Answers one line, given without its ending. False after END.
  bool handle(std::string_view line);

 private:
  using Numbers = std::vector<std::int64_t>;
  /// A line split into its first word, in upper case, and the rest.
  struct Command {
    std::string name;
    std::string_view rest;
  };
  /// Which command's list of stones is being read.
  enum class Listing : std::uint8_t { none, board, swap2 };

  static Command split(std::string_view line);
  void run(const Command& command);
  void start(const Numbers& size);
  void list_stone(std::string_view line);
  void finish_listing();
  /// Each of these throws `std::invalid_argument` with the cause.
  rules::Point point_at(const Numbers& numbers, std::size_t count) const;
  void place(rules::Point at, rules::Color owner);

  engine::Position position() const;
  engine::Limits limits() const;
  void move();
  void open_swap2();
  void report(const engine::Analysis& analysis);
  std::string text_of(rules::Point at) const;
  void reply(const std::string& line);

  std::ostream& out_;
  Clock clock_;
  std::function<bool()> interrupted_;
  Settings settings_;
  engine::Engine engine_{settings_.table_memory()};
  /// The protocol names owners and not colours: here black stands for the engine and white for its opponent.
  std::optional<rules::Board> stones_;
  Listing listing_ = Listing::none;
  std::vector<rules::Point> listed_;
  std::string listing_error_;
  std::chrono::steady_clock::time_point asked_at_;
  bool same_game_ = false;
};

}  // namespace gomoku::gomocup
