#include "net/client_address.h"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace gomoku::net {
namespace {

constexpr Address kMappedPrefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr int kMappedBits = 96;
constexpr int kAllBits = 128;

bool share_prefix(const Address& a, const Address& b, int bits) {
  for (int i = 0; bits > 0; ++i, bits -= 8) {
    if ((a[i] ^ b[i]) >> std::max(8 - bits, 0) != 0) return false;
  }
  return true;
}

/// Removes the last item of a list with commas, and returns it without spaces around it.
std::string_view take_last(std::string_view& list) {
  const std::size_t comma = list.rfind(',');
  std::string_view item = list.substr(comma + 1);
  list = list.substr(0, comma == std::string_view::npos ? 0 : comma);
  item.remove_prefix(std::min(item.find_first_not_of(' '), item.size()));
  return item.substr(0, item.find_last_not_of(' ') + 1);
}

}  // namespace

std::optional<Address> parse_address(std::string_view text) {
  const std::string terminated(text);
  Address address = kMappedPrefix;
  if (inet_pton(AF_INET, terminated.c_str(), &address[kMappedBits / 8]) == 1) return address;
  if (inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

std::string rate_key(const Address& address) {
  const bool is_v4 = share_prefix(address, kMappedPrefix, kMappedBits);
  return is_v4 ? std::string(address.end() - 4, address.end())
               : std::string(address.begin(), address.begin() + 8);
}

TrustedProxies::TrustedProxies(std::string_view list) {
  while (!list.empty()) {
    const std::string_view item = take_last(list);
    const std::size_t slash = item.find('/');
    const auto address = parse_address(item.substr(0, slash));
    const int skipped = item.find(':') == std::string_view::npos ? kMappedBits : 0;
    int bits = kAllBits - skipped;
    const char* end = item.data() + item.size();
    const bool has_length =
        slash == std::string_view::npos ||
        (slash + 1 < item.size() && std::from_chars(&item[slash + 1], end, bits).ptr == end);
    if (!address || !has_length || bits < 0 || bits > kAllBits - skipped) {
      throw std::runtime_error("trusted_proxies: \"" + std::string(item) +
                               "\" is not an address or a network");
    }
    networks_.push_back({*address, skipped + bits});
  }
}

bool TrustedProxies::contains(const Address& address) const {
  return std::ranges::any_of(
      networks_, [&](const Network& net) { return share_prefix(address, net.address, net.bits); });
}

Address TrustedProxies::client_of(const Address& peer, std::string_view forwarded_for) const {
  Address client = peer;
  while (contains(client) && !forwarded_for.empty()) {
    const auto hop = parse_address(take_last(forwarded_for));
    if (!hop) break;
    client = *hop;
  }
  return client;
}

}  // namespace gomoku::net
