#include "wasm/request.h"

#include <algorithm>
#include <charconv>

namespace gomoku::wasm {
namespace {

/// Removes and returns the text up to the next `separator`.
std::string_view take(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), piece.size() + 1));
  return piece;
}

game::Terms read_terms(Request& request) {
  return {.rule = request.name("rule", rules::Rule::freestyle),
          .size = request.number("size", 15, rules::kMinSize, rules::kMaxSize),
          .strict = request.number("strict", 0, 0, 1) == 1,
          .setup = game::Setup{request.points("black"), request.points("white"),
                               request.name("turn", rules::Color::black)}};
}

}  // namespace

void Request::fail(std::string fault) {
  if (fault_.empty()) fault_ = std::move(fault);
}

std::optional<std::string_view> Request::value(std::string_view key) const {
  for (std::string_view rest = text_; !rest.empty();) {
    std::string_view word = take(rest, ' ');
    if (take(word, '=') == key) return word;
  }
  return std::nullopt;
}

int Request::number(std::string_view key, int fallback, int min, int max) {
  const auto text = value(key);
  if (!text) return fallback;
  int parsed = 0;
  const char* end = text->data() + text->size();
  const auto [stop, error] = std::from_chars(text->data(), end, parsed);
  if (error == std::errc{} && stop == end && parsed >= min && parsed <= max) return parsed;
  fail(std::string(key) + " must be from " + std::to_string(min) + " to " + std::to_string(max));
  return fallback;
}

std::vector<rules::Point> Request::points(std::string_view key) {
  std::vector<rules::Point> parsed;
  for (std::string_view rest = value(key).value_or(""); !rest.empty();) {
    if (const auto point = rules::parse_point(take(rest, ','))) {
      parsed.push_back(*point);
    } else {
      fail(std::string(key) + " holds something that is not a point");
    }
  }
  return parsed;
}

std::optional<Replay> replay(Request& request) {
  game::Terms terms = read_terms(request);
  const std::vector<rules::Point> moves = request.points("moves");
  if (auto fault = find_fault(terms)) request.fail(std::move(*fault));
  if (!request.fault().empty()) return std::nullopt;

  Replay result{game::Game(std::move(terms), game::Seat::first)};
  if (moves.empty()) return result;
  for (const rules::Point at : std::span(moves).first(moves.size() - 1)) {
    if (at != rules::kPass && !result.game.board().is_empty(at)) {
      request.fail("moves: " + to_string(at) + " is taken or off the board");
      return std::nullopt;
    }
    result.game.apply(game::Move{at});
  }
  const game::Move last{moves.back()};
  result.refusal = result.game.check(result.game.turn(), last);
  // Under the free opening only an early pass is refused so. Games saved by release 1.0 may end on one.
  if (result.refusal == game::Refusal::opening_rule) result.refusal.reset();
  if (result.refusal) return result;
  auto outcome = result.game.outcome_of(last);
  result.game.apply(last);
  if (outcome) result.game.end(std::move(*outcome));
  return result;
}

}  // namespace gomoku::wasm
