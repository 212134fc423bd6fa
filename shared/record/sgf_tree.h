// SGF's syntax: a game tree reduced to the properties along its main line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gomoku::record {

/// One value of a property; a property with several gives several.
struct Property {
  /// In upper case.
  std::string name;
  /// As written, escapes included.
  std::string_view value;
  /// Along the main line, from 0 at the root.
  std::size_t node;
};

/// Removes the tree that `text` starts with, and returns its first branch at each fork.
std::vector<Property> take_main_line(std::string_view& text);

std::string unescaped(std::string_view value);
std::string escaped(std::string_view text);

}  // namespace gomoku::record
