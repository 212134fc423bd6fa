// Reads game records in any supported format and encoding, told from the content.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "record/error.h"
#include "record/record.h"

namespace gomoku::record {

/// The edge at which row 1 lies.
BOOST_DEFINE_FIXED_ENUM_CLASS(RowsFrom, std::uint8_t, bottom, top)

/// The defaults admit a whole tournament database.
struct Limits {
  std::size_t bytes = std::size_t{256} << 20;
  std::size_t games = 1'000'000;
};

/// For input from strangers.
inline constexpr Limits kUploadLimits{.bytes = std::size_t{1} << 20, .games = 1000};

struct ReadOptions {
  /// For input that names no size. Without it REC is 20 and the rest 15.
  std::optional<int> size;
  /// For move strings; every other format fixes its own.
  RowsFrom rows_from = RowsFrom::bottom;
  Limits limits;
};

/// Every game in `bytes`, and at least one; or the first fault. Any input is safe: time and memory grow
/// linearly with it, nothing recurses on it, and all text that comes out is valid UTF-8. Thread-safe.
Expected<std::vector<Record>> read(std::string_view bytes, const ReadOptions& options = {});

}  // namespace gomoku::record
