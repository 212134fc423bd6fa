// Turns bytes in an unknown encoding into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace gomoku::record {

/// Valid UTF-8 with `\n` for every kind of line break and no byte-order mark. What cannot be decoded
/// becomes U+FFFD.
std::string decode(std::string_view bytes);

/// Valid UTF-8 with no control character but `\n` and tab; the others become U+FFFD.
std::string clean_text(std::string_view text);

/// The length of the valid UTF-8 character that `text` starts with, or 0.
std::size_t character_length(std::string_view text);

}  // namespace gomoku::record
