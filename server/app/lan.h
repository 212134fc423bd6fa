// Which of this machine's addresses a phone on the same Wi-Fi can reach.
#pragma once

#include <string>
#include <vector>

namespace gomoku::app {

struct Adapter {
  std::string name;
  /// IPv4, dotted.
  std::string address;
  bool has_default_route = false;
};

/// Those that are up, without loopback.
std::vector<Adapter> find_adapters();

/// The likeliest first: real before virtual, then the one that routes, then private before public.
std::vector<std::string> rank_addresses(std::vector<Adapter> adapters);

}  // namespace gomoku::app
