// What tells that stored bytes are whole, and are where they were put.
#pragma once

#include <cstdint>
#include <string_view>

namespace gomoku::store {

/// CRC-32 of the row's two keys, as `put_number` writes them, and then its bytes.
std::int64_t checksum_of(std::int64_t first_key, std::int64_t second_key, std::string_view bytes);

template <class First, class Second>
std::int64_t checksum_of(First first_key, Second second_key, std::string_view bytes) {
  return checksum_of(static_cast<std::int64_t>(first_key), static_cast<std::int64_t>(second_key), bytes);
}

}  // namespace gomoku::store
