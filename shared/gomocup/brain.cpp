#include "gomocup/brain.h"

#include <algorithm>
#include <ostream>
#include <stdexcept>

#include "engine/bot.h"
#include "gomocup/messages.h"
#include "rules/forbidden.h"

namespace gomoku::gomocup {
namespace {

using rules::Point;

constexpr int kMinSize = 5;
constexpr int kEveryMove = rules::kMaxSize * rules::kMaxSize;
constexpr const char* kNotStarted = "START must come first";

}  // namespace

Brain::Brain(std::ostream& out, decltype(Signals::clock) clock, decltype(Signals::interrupted) interrupted,
             Settings settings, decltype(Signals::next_urgent) next_urgent)
    : out_(out),
      signals_{std::move(clock), std::move(interrupted), std::move(next_urgent)},
      settings_(settings) {}

bool Brain::handle(std::string_view line) {
  const Command command = split(line);
  if (command.name == "END") return false;
  if (command.name.empty()) return true;
  // Whether a command that we do not know has a list shows only in the lines that follow it.
  if (listing_ == Listing::skipped && command.name != "DONE" && numbers_in(line).empty())
    listing_ = Listing::none;
  try {
    if (listing_ == Listing::none) {
      asked_at_ = signals_.clock();
      command.is_yixin() ? run_yixin(command) : run(command);
    } else if (command.name == "DONE") {
      finish_listing();
    } else {
      list_point(line);
    }
  } catch (const std::invalid_argument& error) {
    reply(std::string("ERROR ") + error.what());
  }
  return true;
}

void Brain::run(const Command& command) {
  const std::string& name = command.name;
  const Numbers numbers = numbers_in(command.rest);
  if (name == "INFO") {
    set(split(command.rest));
  } else if (name == "ABOUT") {
    reply(R"(name="gomoku", version=")" GOMOKU_VERSION R"(", author="the gomoku project")");
  } else if (name == "START" || name == "RECTSTART") {
    // Yixin-Board gives START both sides.
    const Numbers sides = name == "START" ? numbers_in(command.rest, ' ') : numbers;
    if (name == "START" && sides.size() != 2) return start(sides);
    if (sides.size() != 2 || sides[0] != sides[1]) throw std::invalid_argument("the board must be square");
    start({sides[0]});
  } else if (name == "RESTART") {
    start({stones().size()});
  } else if (name == "BOARD") {
    start_listing(Listing::board);
  } else if (name == "SWAP2BOARD") {
    start_listing(Listing::swap2);
  } else if (name == "TAKEBACK") {
    stones().take_back(stones().point_at(numbers));
    reply("OK");
  } else if (name == "PLAY") {
    const Point at = stones().point_at(numbers);
    stones().place(at, Owner::engine);
    reply(stones().text_of(at));
  } else if (name == "TURN") {
    stones().place(stones().point_at(numbers), Owner::opponent);
    move();
  } else if (name == "BEGIN") {
    move();
  } else {
    reply("UNKNOWN command " + name);
  }
}

void Brain::run_yixin(const Command& command) {
  const std::string& name = command.name;
  settings_.yixin = true;
  if (name == "YXSHOWINFO") {
    reply("MESSAGE INFO MAX_THREAD_NUM " + std::to_string(engine::kMaxThreads));
    reply("MESSAGE INFO MAX_HASH_SIZE " + std::to_string(kLog2MostTableKib));
  } else if (name == "YXBOARD") {
    start_listing(Listing::silent_board);
  } else if (name == "YXNBEST") {
    const Numbers count = numbers_in(command.rest);
    if (count.size() != 1 || count[0] < 1) throw std::invalid_argument("YXNBEST takes a number from 1 up");
    move(static_cast<int>(std::min<std::int64_t>(count[0], kEveryMove)));
  } else if (name == "YXSEARCHDEFEND") {
    move(kEveryMove);
  } else if (name == "YXSHOWFORBID") {
    reply(forbidden_points_reply(stones(), settings_.rule()));
  } else if (name == "YXHASHCLEAR") {
    table_holds_.reset();
  } else if (name == "YXBLOCK") {
    start_listing(Listing::block);
  } else if (name == "YXBLOCKUNDO") {
    start_listing(Listing::unblock);
  } else if (name == "YXBLOCKRESET") {
    blocked_.clear();
  } else if (name == "YXQUERYDATABASEALL") {
    // Yixin-Board asks this by itself after every move. With no database there is no point to mark.
    listing_ = Listing::skipped;
  } else if (name != "YXSTOP" && name != "YXBLOCKPATHRESET") {
    // Those two have nothing to do here: no search is running, and no path can be blocked.
    listing_ = Listing::skipped;
    reply("UNKNOWN command " + name);
  }
}

void Brain::set(const Command& info) {
  const std::size_t memory = settings_.table_memory();
  if (const Numbers value = numbers_in(info.rest); value.size() == 1) settings_.set(info.name, value[0]);
  if (settings_.table_memory() != memory) engine_.set_memory(settings_.table_memory());
}

void Brain::start(const Numbers& size) {
  if (size.size() != 1 || size[0] < kMinSize || size[0] > rules::kMaxSize) {
    throw std::invalid_argument("the size must be from 5 to 22");
  }
  if (stones_ && stones_->size() != size[0]) blocked_.clear();
  stones_.emplace(static_cast<int>(size[0]));
  settings_.start_game();
  // Yixin-Board sends START before every position, and has a command of its own to clear the table.
  if (!settings_.yixin) table_holds_.reset();
  reply("OK");
}

Stones& Brain::stones() {
  if (!stones_) throw std::invalid_argument(kNotStarted);
  return *stones_;
}

void Brain::start_listing(Listing listing) {
  listing_ = listing;
  listed_.clear();
  listing_error_ = stones_ ? "" : kNotStarted;
  if (stones_ && listing != Listing::block && listing != Listing::unblock) stones_.emplace(stones_->size());
}

void Brain::list_point(std::string_view line) {
  if (listing_ == Listing::skipped || !listing_error_.empty()) return;
  try {
    const Numbers numbers = numbers_in(line);
    const bool owned = listing_ == Listing::board || listing_ == Listing::silent_board;
    const Point at = stones_->point_at(numbers, owned ? 3 : 2);
    if (owned && numbers[2] != 1 && numbers[2] != 2)
      throw std::invalid_argument("a stone's owner must be 1 or 2");
    if (listing_ == Listing::block) {
      blocked_.insert(at);
    } else if (listing_ == Listing::unblock) {
      blocked_.erase(at);
    } else {
      stones_->place(at, owned && numbers[2] == 2 ? Owner::opponent : Owner::engine);
      listed_.push_back(at);
    }
  } catch (const std::invalid_argument& error) {
    // The manager reads no reply until it has sent DONE.
    listing_error_ = error.what();
  }
}

void Brain::finish_listing() {
  const Listing listing = std::exchange(listing_, Listing::none);
  if (listing == Listing::skipped) return;
  if (!listing_error_.empty()) throw std::invalid_argument(listing_error_);
  if (listing == Listing::board) move();
  if (listing == Listing::swap2) open_swap2();
}

void Brain::move(int lines) {
  const std::vector<Point> empty = stones().empty_points();
  if (empty.empty()) throw std::invalid_argument("the board is full");
  stones_->give_turn(Owner::engine);
  const engine::Position position = stones_->position(settings_.rule());
  const std::pair kind{position.rule, stones_->size()};
  Timer timer(signals_, settings_, asked_at_, static_cast<int>(empty.size()));
  const engine::Query query{.lines = lines,
                            .only = unblocked_points(position),
                            .progress =
                                [&](const engine::Analysis& so_far) {
                                  if (settings_.show_detail && !signals_.interrupted()) report(so_far);
                                  return timer.allows_another_depth();
                                },
                            .remember = std::exchange(table_holds_, kind) == kind};
  const engine::Analysis analysis = engine_.analyse(position, timer.limits(), query);
  if (signals_.interrupted()) return;
  report(analysis);
  // The protocol has no pass, so black must play a forbidden point when nothing else is left.
  const Point at = analysis.lines.empty() ? empty[0] : analysis.lines[0].moves[0];
  stones_->place(at, Owner::engine);
  timer.finish();
  reply(stones_->text_of(at));
}

std::vector<Point> Brain::unblocked_points(const engine::Position& position) {
  if (blocked_.empty()) return {};
  const bool has_fouls = position.rule == rules::Rule::renju && position.turn == rules::Color::black;
  std::vector<Point> points = stones_->empty_points();
  std::erase_if(points, [&](Point at) {
    return blocked_.contains(at) || (has_fouls && rules::foul_at(position.board, at));
  });
  // The manager waits for a move whatever else it is told.
  if (points.empty()) reply("MESSAGE every legal point is blocked, so all are searched");
  return points;
}

void Brain::open_swap2() {
  const std::size_t given = listed_.size();
  if (given != 0 && given != 3 && given != 5)
    throw std::invalid_argument("SWAP2BOARD takes 0, 3 or 5 stones");
  const game::Terms terms{settings_.rule(), stones_->size(), game::Opening::swap2};
  if (const auto fault = find_fault(terms)) throw std::invalid_argument(*fault);
  game::Game game(terms, game::Seat::first);
  for (const Point at : listed_) {
    if (game.moves().size() == 3) game.apply(game::Choose{game::Choice::place_two});
    game.apply(game::Move{at});
  }
  const game::Seat seat = game.turn();
  std::string placed;
  Timer timer(signals_, settings_, asked_at_, static_cast<int>(stones_->empty_points().size()));
  const engine::Limits limits = timer.limits();
  while (game.turn() == seat && !signals_.interrupted()) {
    const game::Action action = choose_action(engine_, game, {}, limits);
    game.apply(action);
    if (const auto* stone = std::get_if<game::Move>(&action))
      placed += (placed.empty() ? "" : " ") + stones_->text_of(stone->at);
  }
  table_holds_.reset();
  stones_.emplace(engine::position_of(game), game.color_of(seat));
  timer.finish();
  if (!signals_.interrupted()) reply(placed.empty() ? "SWAP" : placed);
}

void Brain::report(const engine::Analysis& analysis) {
  for (const std::string& message : messages_about(analysis, *stones_, settings_)) reply(message);
}

void Brain::reply(const std::string& line) { out_ << line << '\n' << std::flush; }

}  // namespace gomoku::gomocup
