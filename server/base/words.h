// Reading the server's own short lines of text, a word at a time.
#pragma once

#include <algorithm>
#include <string_view>

namespace gomoku {

/// Gives the text up to the first `end`, or all of it, and leaves what follows.
inline std::string_view take_until(char end, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace gomoku
