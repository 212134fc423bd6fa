#include "wasm/json.h"

namespace gomoku::wasm::json {

std::string text(std::string_view words) { return '"' + std::string(words) + '"'; }

std::string object(std::initializer_list<Field> fields) {
  std::string out = "{";
  for (const auto& [key, value] : fields) {
    if (out.size() > 1) out += ',';
    out += text(key) + ':' + value;
  }
  return out + '}';
}

std::string points(const std::vector<rules::Point>& line) {
  return array(line, [](rules::Point at) { return text(to_string(at)); });
}

}  // namespace gomoku::wasm::json
