// Reading the protocol's commands; brain_moves.cpp answers those that need a search.
#include "gomocup/brain.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <ostream>
#include <stdexcept>
#include <utility>

namespace gomoku::gomocup {
namespace {

using rules::Color;

constexpr int kMinSize = 5;

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// The integers of a list with commas; none if any is malformed.
std::vector<std::int64_t> numbers_in(std::string_view text) {
  std::vector<std::int64_t> numbers;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find(',', from), text.size());
    const std::string_view word = trimmed(text.substr(from, to - from));
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
    if (error != std::errc{} || end != word.data() + word.size()) return {};
    from = to + 1;
  }
  return numbers;
}

}  // namespace

Brain::Brain(std::ostream& out, Clock clock, std::function<bool()> interrupted, Settings settings)
    : out_(out), clock_(std::move(clock)), interrupted_(std::move(interrupted)), settings_(settings) {}

Brain::Command Brain::split(std::string_view line) {
  line = trimmed(line);
  const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
  std::string name(line.substr(0, end));
  for (char& letter : name) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return {name, trimmed(line.substr(end))};
}

bool Brain::handle(std::string_view line) {
  const Command command = split(line);
  if (command.name == "END") return false;
  if (command.name.empty()) return true;
  try {
    if (listing_ == Listing::none) {
      asked_at_ = clock_();
      run(command);
    } else if (command.name == "DONE") {
      finish_listing();
    } else {
      list_stone(line);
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
    const Command info = split(command.rest);
    const std::size_t memory = settings_.table_memory();
    if (const Numbers value = numbers_in(info.rest); value.size() == 1) settings_.set(info.name, value[0]);
    if (settings_.table_memory() != memory) engine_.set_memory(settings_.table_memory());
  } else if (name == "ABOUT") {
    reply(R"(name="gomoku", version=")" GOMOKU_VERSION R"(", author="the gomoku project")");
  } else if (name == "START") {
    start(numbers);
  } else if (name == "RECTSTART") {
    if (numbers.size() != 2 || numbers[0] != numbers[1])
      throw std::invalid_argument("the board must be square");
    start({numbers[0]});
  } else if (name == "BOARD" || name == "SWAP2BOARD") {
    listing_ = name == "BOARD" ? Listing::board : Listing::swap2;
    listed_.clear();
    listing_error_ = stones_ ? "" : "START must come first";
    if (stones_) stones_.emplace(stones_->size());
  } else if (std::ranges::count(std::array{"RESTART", "BEGIN", "TURN", "PLAY", "TAKEBACK"}, name) == 0) {
    reply("UNKNOWN command " + name);
  } else if (!stones_) {
    throw std::invalid_argument("START must come first");
  } else if (name == "RESTART") {
    start({stones_->size()});
  } else if (name == "TAKEBACK") {
    const rules::Point at = point_at(numbers, 2);
    if (stones_->is_empty(at)) throw std::invalid_argument("there is no stone on " + text_of(at));
    stones_->remove(at);
    reply("OK");
  } else if (name == "PLAY") {
    place(point_at(numbers, 2), Color::black);
    reply(text_of(point_at(numbers, 2)));
  } else {
    if (name == "TURN") place(point_at(numbers, 2), Color::white);
    move();
  }
}

void Brain::start(const Numbers& size) {
  if (size.size() != 1 || size[0] < kMinSize || size[0] > rules::kMaxSize) {
    throw std::invalid_argument("the size must be from 5 to 22");
  }
  // Time left that was given before the first START belongs to the first game.
  if (same_game_) settings_.time_left.reset();
  stones_.emplace(static_cast<int>(size[0]));
  same_game_ = false;
  reply("OK");
}

void Brain::list_stone(std::string_view line) {
  if (!listing_error_.empty()) return;
  try {
    const Numbers numbers = numbers_in(line);
    const bool owned = listing_ == Listing::board;
    const rules::Point at = point_at(numbers, owned ? 3 : 2);
    if (owned && numbers[2] != 1 && numbers[2] != 2)
      throw std::invalid_argument("a stone's owner must be 1 or 2");
    place(at, owned && numbers[2] == 2 ? Color::white : Color::black);
    listed_.push_back(at);
  } catch (const std::invalid_argument& error) {
    // The manager reads no reply until it has sent DONE.
    listing_error_ = error.what();
  }
}

void Brain::finish_listing() {
  const Listing listing = std::exchange(listing_, Listing::none);
  if (!listing_error_.empty()) throw std::invalid_argument(listing_error_);
  listing == Listing::board ? move() : open_swap2();
}

rules::Point Brain::point_at(const Numbers& numbers, std::size_t count) const {
  if (numbers.size() != count)
    throw std::invalid_argument(count == 2 ? "expected x,y" : "expected x,y,owner");
  const int size = stones_->size();
  if (std::min(numbers[0], numbers[1]) < 0 || std::max(numbers[0], numbers[1]) >= size) {
    throw std::invalid_argument(std::to_string(numbers[0]) + "," + std::to_string(numbers[1]) +
                                " is off the board");
  }
  return {static_cast<int>(numbers[0]), size - 1 - static_cast<int>(numbers[1])};
}

void Brain::place(rules::Point at, Color owner) {
  if (!stones_->is_empty(at)) throw std::invalid_argument(text_of(at) + " is occupied");
  stones_->place(at, owner);
}

std::string Brain::text_of(rules::Point at) const {
  return std::to_string(at.column) + "," + std::to_string(stones_->size() - 1 - at.row);
}

void Brain::reply(const std::string& line) { out_ << line << '\n' << std::flush; }

}  // namespace gomoku::gomocup
