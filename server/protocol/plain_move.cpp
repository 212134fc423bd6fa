#include "protocol/plain_move.h"

#include <charconv>

namespace gomoku::protocol {
namespace {

/// Too few to overflow, or to leave any field's range.
constexpr std::size_t kMostDigits = 15;

bool skip(std::string_view& text, std::string_view expected) {
  if (!text.starts_with(expected)) return false;
  text.remove_prefix(expected.size());
  return true;
}

bool take_number(std::string_view& text, std::optional<std::int64_t>& number) {
  std::uint64_t value = 0;
  const std::size_t digits = std::from_chars(text.data(), text.data() + text.size(), value).ptr - text.data();
  if (digits == 0 || digits > kMostDigits || (digits > 1 && text.front() == '0')) return false;
  text.remove_prefix(digits);
  number = value;
  return true;
}

bool take_point(std::string_view& text, std::optional<rules::Point>& point) {
  const std::string_view name = text.substr(0, text.find('"'));
  text.remove_prefix(name.size());
  point = rules::parse_point(name);
  return point && skip(text, "\"");
}

}  // namespace

std::optional<Incoming> decode_plain_move(std::string_view text) {
  bool is_move = false;
  std::optional<std::int64_t> id;
  std::optional<std::int64_t> seq;
  std::optional<std::int64_t> thought;
  std::optional<rules::Point> at;
  const auto take_field = [&] {
    if (skip(text, R"("type":"move")")) return is_move = true;
    if (skip(text, R"("seq":)")) return take_number(text, seq);
    if (skip(text, R"("at":")")) return take_point(text, at);
    if (skip(text, R"("id":)")) return take_number(text, id);
    return skip(text, R"("think_ms":)") && take_number(text, thought);
  };
  if (!skip(text, "{")) return std::nullopt;
  do {
    if (!take_field()) return std::nullopt;
  } while (skip(text, ","));
  if (text != "}" || !is_move || !seq || !at) return std::nullopt;
  room::Act act{static_cast<room::Seq>(*seq), game::Move{*at}};
  if (thought) act.thought = room::Millis(*thought);
  return Incoming{id, Message(room::Request(std::move(act)))};
}

}  // namespace gomoku::protocol
