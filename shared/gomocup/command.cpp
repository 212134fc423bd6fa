#include "gomocup/command.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace gomoku::gomocup {
namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

}  // namespace

Command split(std::string_view line) {
  line = trimmed(line);
  const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
  std::string name(line.substr(0, end));
  for (char& letter : name) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return {name, trimmed(line.substr(end))};
}

Numbers numbers_in(std::string_view text, char separator) {
  Numbers numbers;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find(separator, from), text.size());
    const std::string_view word = trimmed(text.substr(from, to - from));
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
    if (error != std::errc{} || end != word.data() + word.size()) return {};
    from = to + 1;
  }
  return numbers;
}

}  // namespace gomoku::gomocup
