#include "record/sgf_tree.h"

#include "record/encoding.h"
#include "record/formats.h"
#include "record/scanner.h"

namespace gomoku::record {
namespace {

/// Early versions of SGF pad names with lower case, as in `AddBlack`. Empty for a name too long to matter.
std::string name_of_property(std::string_view letters) {
  std::string name(letters);
  std::erase_if(name, is_lower);
  if (name.empty()) name = upper(letters);
  return name.size() <= 2 ? name : "";
}

/// From just after the opening bracket.
std::string_view take_value(Scanner& scanner) {
  const std::string_view text = scanner.rest();
  std::size_t length = 0;
  while (length < text.size() && text[length] != ']') length += text[length] == '\\' ? 2 : 1;
  if (length >= text.size()) refuse(Fault::syntax, text.data(), "this value has no closing \"]\"");
  scanner = Scanner(text.substr(length + 1));
  return text.substr(0, length);
}

}  // namespace

bool starts_sgf(std::string_view text) {
  Scanner scanner(text);
  if (!scanner.take("(")) return false;
  if (!scanner.skip().take(";")) return scanner.take("gm[") || scanner.take("ff[") || scanner.take("sz[");
  if (!scanner.skip(";").take_letters().empty()) return scanner.skip().take("[");
  return scanner.take("(") || scanner.take(")");
}

std::vector<Property> take_main_line(std::string_view& text) {
  std::vector<Property> properties;
  Scanner scanner(text);
  std::size_t depth = 0;
  std::size_t nodes = 0;
  // The main line is all that comes before the first ")".
  bool on_main_line = true;
  do {
    const std::string_view here = scanner.skip(",").rest();
    if (scanner.done()) refuse(Fault::syntax, here.data(), "the game ends without its closing \")\"");
    if (scanner.take("(")) {
      ++depth;
    } else if (scanner.take(")")) {
      --depth;
      on_main_line = false;
    } else if (scanner.take(";")) {
      ++nodes;
    } else {
      const std::string_view letters = scanner.take_letters();
      if (letters.empty() || scanner.skip().peek() != '[') {
        refuse(Fault::syntax, here.data(), "expected a property such as B[hh], but found " + excerpt(here));
      }
      const std::string name = name_of_property(letters);
      while (scanner.skip().take("[")) {
        const std::string_view value = take_value(scanner);
        if (on_main_line) properties.push_back({name, value, nodes > 0 ? nodes - 1 : 0});
      }
    }
  } while (depth > 0);
  text = scanner.rest();
  return properties;
}

std::string unescaped(std::string_view value) {
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    // An escaped line break only wraps the file.
    if (value[i] == '\\' && value[++i] == '\n') continue;
    text += value[i];
  }
  return text;
}

std::string escaped(std::string_view text) {
  std::string value;
  for (const char c : clean_text(text)) {
    if (c == ']' || c == '\\') value += '\\';
    value += c;
  }
  return value;
}

}  // namespace gomoku::record
