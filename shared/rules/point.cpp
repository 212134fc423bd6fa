#include "rules/point.h"

namespace gomoku::rules {

std::optional<Point> parse_point(std::string_view text) {
  if (text == "pass") return kPass;
  if (text.size() < 2 || text.size() > 3 || text[0] < 'a' || text[0] > 'z') return std::nullopt;
  if (text.size() == 3 && text[1] == '0') return std::nullopt;
  int row = 0;
  for (const char digit : text.substr(1)) {
    if (digit < '0' || digit > '9') return std::nullopt;
    row = row * 10 + (digit - '0');
  }
  return Point{text[0] - 'a', row - 1};
}

std::string to_string(Point point) {
  if (point == kPass) return "pass";
  return static_cast<char>('a' + point.column) + std::to_string(point.row + 1);
}

}  // namespace gomoku::rules
