// A request's words, read into checked values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.h"

namespace gomoku::wasm {

/// A reader that fails gives its fallback and records the first `fault`, so callers check once.
class Request {
 public:
  /// `text` must outlive the request.
  explicit Request(std::string_view text) : text_(text) {}

  std::string_view command() const { return text_.substr(0, text_.find(' ')); }
  const std::string& fault() const { return fault_; }
  void fail(std::string fault);

  int number(std::string_view key, int fallback, int min, int max);
  std::vector<rules::Point> points(std::string_view key);

  template <class Enum>
  Enum name(std::string_view key, Enum fallback) {
    const auto text = value(key);
    const auto known = text ? from_name<Enum>(*text) : fallback;
    if (!known) fail(std::string(key) + " has an unknown value");
    return known.value_or(fallback);
  }

 private:
  std::optional<std::string_view> value(std::string_view key) const;

  std::string_view text_;
  std::string fault_;
};

struct Replay {
  game::Game game;
  /// Why the last move was refused. `game` then stands before it.
  std::optional<game::Refusal> refusal;
};

/// Only the last move is judged. Earlier ones are history and need only fit on the board, since records
/// from elsewhere play on past fouls and fives. Nothing if the request has a fault.
std::optional<Replay> replay(Request& request);

}  // namespace gomoku::wasm
