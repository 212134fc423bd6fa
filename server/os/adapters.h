// This machine's network adapters.
#pragma once

#include <string>
#include <vector>

namespace gomoku::os {

struct Adapter {
  std::string name;
  /// IPv4, dotted.
  std::string address;
  bool has_default_route = false;
};

/// Those that are up, without loopback.
std::vector<Adapter> find_adapters();

}  // namespace gomoku::os
