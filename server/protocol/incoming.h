// What clients send, parsed once into a closed set.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/fields.h"
#include "room/command.h"

namespace gomoku::protocol {

enum class Phrase : std::uint8_t {
  hello,
  good_luck,
  good_move,
  oops,
  thinking,
  your_turn,
  thanks,
  good_game,
  again,
  bye
};
enum class MarkKind : std::uint8_t { circle, cross, triangle, square };

struct Ping {};
struct Join {
  bool wants_seat = false;
  std::optional<std::string> token;
  std::optional<std::string> transfer;
};
struct Chat {
  /// For a phrase, its English words.
  std::string text;
  std::optional<Phrase> phrase;
};
struct Mark {
  rules::Point at;
  MarkKind kind{};
};
struct Review {
  bool stop = false;
  std::vector<rules::Point> moves;
  std::vector<Mark> marks;
};
struct AskThreats {};
struct AskTransfer {};
struct Seek {
  std::string token;
  rules::Rule rule{};
};
struct CancelSeek {};

using Message =
    std::variant<Ping, Join, Chat, Review, AskThreats, AskTransfer, Seek, CancelSeek, room::Request>;

struct Incoming {
  /// Present whenever it could be read, so that a refusal carries it too.
  std::optional<std::int64_t> id;
  Expected<Message> message;
};

Incoming decode_message(std::string_view text, const Sizes& sizes);

/// The body of `POST /api/rooms`. What it returns has no fault.
Expected<room::Settings> decode_settings(const Fields& fields);

}  // namespace gomoku::protocol

template <>
inline constexpr std::array gomoku::kNames<gomoku::protocol::Phrase>{
    "hello",     "good_luck", "good_move", "oops",  "thinking",
    "your_turn", "thanks",    "good_game", "again", "bye"};
template <>
inline constexpr std::array gomoku::kNames<gomoku::protocol::MarkKind>{"circle", "cross", "triangle",
                                                                       "square"};
