// Splits the protocol's lines into words and numbers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku::gomocup {

using Numbers = std::vector<std::int64_t>;

struct Command {
  /// The line's first word, in upper case.
  std::string name;
  /// Points into the line.
  std::string_view rest;

  /// Whether it belongs to the Yixin extension.
  bool is_yixin() const { return name.starts_with("YX"); }
};

Command split(std::string_view line);

/// The integers of a list; none if any is malformed.
Numbers numbers_in(std::string_view text, char separator = ',');

}  // namespace gomoku::gomocup
