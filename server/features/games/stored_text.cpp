#include "features/games/stored_text.h"

#include <charconv>

#include "base/words.h"
#include "protocol/text.h"
#include "store/database.h"

namespace gomoku::games {
namespace {

using room::Millis;

[[noreturn]] void damaged(std::string_view word) {
  throw store::Damage("it holds an unknown value, " + protocol::quoted(word));
}

template <class T>
std::string joined(const std::vector<T>& items) {
  using std::to_string;
  std::string text;
  for (const T& item : items) text.append(text.empty() ? "" : " ") += to_string(item);
  return text;
}

std::int64_t take_number(std::string_view& text) {
  const std::string_view word = take_until(' ', text);
  std::int64_t number = 0;
  if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc()) damaged(word);
  return number;
}

rules::Point take_point(std::string_view& text) {
  const std::string_view word = take_until(' ', text);
  const auto point = rules::parse_point(word);
  if (!point) damaged(word);
  return *point;
}

std::string words_of(const game::Move& move) { return "move " + to_string(move.at); }
std::string words_of(const game::Choose& choose) {
  return std::string("choose ").append(name_of(choose.choice));
}
std::string words_of(const game::Declare& declare) { return "declare " + std::to_string(declare.count); }
std::string words_of(const game::Propose& propose) { return "propose " + write_points(propose.points); }

game::Action read_action(std::string_view text) {
  const std::string_view type = take_until(' ', text);
  if (type == "move") return game::Move{take_point(text)};
  if (type == "declare") return game::Declare{static_cast<int>(take_number(text))};
  if (type == "propose") return game::Propose{read_points(text)};
  const auto choice = from_name<game::Choice>(text);
  if (type != "choose" || !choice) damaged(type);
  return game::Choose{*choice};
}

}  // namespace

std::string write_points(const std::vector<rules::Point>& points) { return joined(points); }

std::vector<rules::Point> read_points(std::string_view text) {
  std::vector<rules::Point> points;
  while (!text.empty()) points.push_back(take_point(text));
  return points;
}

std::string write_numbers(const std::vector<int>& numbers) { return joined(numbers); }

std::vector<int> read_numbers(std::string_view text) {
  std::vector<int> numbers;
  while (!text.empty()) numbers.push_back(static_cast<int>(take_number(text)));
  return numbers;
}

std::string write_clock(const std::optional<room::Clock>& clock) {
  if (!clock) return {};
  return joined<std::int64_t>({clock->initial.count(), clock->increment.count(), clock->per_move ? 1 : 0});
}

std::optional<room::Clock> read_clock(std::string_view text) {
  if (text.empty()) return std::nullopt;
  return room::Clock{Millis(take_number(text)), Millis(take_number(text)), take_number(text) != 0};
}

std::string write_actions(const std::vector<room::TimedAction>& actions) {
  std::string text;
  for (const room::TimedAction& timed : actions) {
    (text += std::to_string(index_of(timed.seat))) += ' ';
    (text += std::to_string(timed.took.value_or(Millis(-1)).count())) += ' ';
    (text += std::visit([](const auto& action) { return words_of(action); }, timed.action)) += ',';
  }
  return text;
}

std::vector<room::TimedAction> read_actions(std::string_view text) {
  std::vector<room::TimedAction> actions;
  while (!text.empty()) {
    std::string_view words = take_until(',', text);
    const room::Seat seat = take_number(words) == 0 ? room::Seat::first : room::Seat::second;
    const Millis took(take_number(words));
    actions.push_back({seat, read_action(words), took >= Millis{} ? std::optional(took) : std::nullopt});
  }
  return actions;
}

}  // namespace gomoku::games
