// Just enough JSON for the replies, which hold only numbers, points and the project's own ASCII words.
// A JSON library would outweigh the rest of the WebAssembly.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/names.h"
#include "rules/point.h"

namespace gomoku::wasm::json {

using Field = std::pair<std::string_view, std::string>;

/// `words` must need no escaping.
std::string text(std::string_view words);
std::string object(std::initializer_list<Field> fields);
std::string points(const std::vector<rules::Point>& line);

template <class Enum>
std::string name(Enum value) {
  return text(name_of(value));
}

template <class Enum>
std::string name(std::optional<Enum> value) {
  return value ? name(*value) : "null";
}

template <class Item, class Write>
std::string array(const std::vector<Item>& items, Write write) {
  std::string out = "[";
  for (const Item& item : items) {
    if (out.size() > 1) out += ',';
    out += write(item);
  }
  return out + ']';
}

}  // namespace gomoku::wasm::json
