#include "protocol/text.h"

#include <algorithm>
#include <vector>

namespace gomoku::protocol {
namespace {

constexpr int kShortestPassword = 6;
constexpr int kLongestPassword = 128;
constexpr std::size_t kLongestQuote = 40;

struct Character {
  char32_t code;
  std::size_t offset;
};

std::vector<Character> characters_of(std::string_view text) {
  std::vector<Character> characters;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if ((byte & 0xC0) == 0x80 && !characters.empty()) {
      characters.back().code = characters.back().code << 6 | (byte & 0x3F);
    } else {
      const unsigned payload = byte < 0x80 ? 0x7F : byte < 0xE0 ? 0x1F : byte < 0xF0 ? 0x0F : 0x07;
      characters.push_back({byte & payload, i});
    }
  }
  return characters;
}

bool is_blank(Character c) {
  return c.code == ' ' || c.code == 0xA0 || c.code == 0x3000 || c.code == 0xFEFF ||
         (c.code >= 0x2000 && c.code <= 0x200B);
}

/// Direction overrides count: they would turn the text around a name backwards.
bool is_control(Character c) {
  return c.code < 0x20 || (c.code >= 0x7F && c.code <= 0x9F) || (c.code >= 0x2028 && c.code <= 0x202E) ||
         (c.code >= 0x2066 && c.code <= 0x2069);
}

Expected<std::string> checked(std::string_view text, const std::string& field, int longest, bool multiline) {
  const std::vector<Character> characters = characters_of(text);
  const auto first = std::ranges::find_if_not(characters, is_blank);
  if (first == characters.end()) return refuse(Code::bad_message, field + " is empty");
  const auto last = std::find_if_not(characters.rbegin(), characters.rend(), is_blank).base();
  if (last - first > longest) {
    return refuse(Code::too_large, field + " is longer than " + std::to_string(longest) + " characters");
  }
  const auto is_barred = [&](Character c) {
    const bool is_layout = multiline && (c.code == '\n' || c.code == '\t');
    return is_control(c) && !is_layout;
  };
  if (std::any_of(first, last, is_barred))
    return refuse(Code::bad_message, field + " has a control character");
  const std::size_t end = last == characters.end() ? text.size() : last->offset;
  return std::string(text.substr(first->offset, end - first->offset));
}

}  // namespace

Expected<std::string> checked_name(std::string_view text, const Sizes& sizes) {
  return checked(text, "name", sizes.name_length, false);
}

Expected<std::string> checked_chat(std::string_view text, const Sizes& sizes) {
  return checked(text, "text", sizes.chat_length, true);
}

Expected<> check_new_password(std::string_view text) {
  const auto length = std::ssize(characters_of(text));
  if (length >= kShortestPassword && length <= kLongestPassword) return {};
  return refuse(Code::bad_message, "a password has " + std::to_string(kShortestPassword) + " to " +
                                       std::to_string(kLongestPassword) + " characters");
}

std::string quoted(std::string_view text) {
  const std::vector<Character> characters = characters_of(text);
  const bool cut = characters.size() > kLongestQuote;
  return '"' + std::string(cut ? text.substr(0, characters[kLongestQuote].offset) : text) +
         (cut ? "…\"" : "\"");
}

}  // namespace gomoku::protocol
