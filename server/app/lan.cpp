#include "app/lan.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <set>
#include <sstream>
#include <tuple>

namespace gomoku::app {
namespace {

constexpr std::array kVirtualNames{"docker", "br-", "veth", "vboxnet", "vmnet",    "virbr",
                                   "lxc",    "lxd", "cni",  "podman",  "tun",      "tap",
                                   "utun",   "wg",  "zt",   "ppp",     "tailscale"};
/// VirtualBox's host-only network, and what an adapter gives itself when it has no network.
constexpr std::array kVirtualNetworks{"192.168.56.", "169.254."};

bool is_virtual(const Adapter& adapter) {
  return std::ranges::any_of(kVirtualNames,
                             [&](const char* name) { return adapter.name.starts_with(name); }) ||
         std::ranges::any_of(kVirtualNetworks,
                             [&](const char* network) { return adapter.address.starts_with(network); });
}

int homeliness(const std::string& address) {
  return address.starts_with("192.168.") ? 3
         : address.starts_with("10.")    ? 2
         : address.starts_with("172.")   ? 1
                                         : 0;
}

std::set<std::string> adapters_with_default_route() {
  std::set<std::string> names;
  std::ifstream routes("/proc/net/route");
  for (std::string line; std::getline(routes, line);) {
    std::string name;
    std::string destination;
    std::istringstream(line) >> name >> destination;
    if (destination == "00000000") names.insert(name);
  }
  return names;
}

}  // namespace

std::vector<Adapter> find_adapters() {
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return {};
  const std::set<std::string> routing = adapters_with_default_route();
  std::vector<Adapter> adapters;
  for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(),
              text.size());
    adapters.push_back({entry->ifa_name, text.data(), routing.contains(entry->ifa_name)});
  }
  freeifaddrs(list);
  return adapters;
}

std::vector<std::string> rank_addresses(std::vector<Adapter> adapters) {
  std::ranges::stable_sort(adapters, std::greater(), [](const Adapter& adapter) {
    return std::tuple(!is_virtual(adapter), adapter.has_default_route, homeliness(adapter.address));
  });
  std::vector<std::string> addresses;
  addresses.reserve(adapters.size());
  for (Adapter& adapter : adapters) addresses.push_back(std::move(adapter.address));
  return addresses;
}

}  // namespace gomoku::app
