// A request's path and query, decoded.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.h"

namespace gomoku::api {

struct Target {
  std::string path;
  /// The path's, between its slashes.
  std::vector<std::string> segments;
  std::vector<std::pair<std::string, std::string>> parameters;

  /// The first of that name.
  std::optional<std::string> parameter(std::string_view name) const;
};

Expected<Target> parse_target(std::string_view text);

}  // namespace gomoku::api
