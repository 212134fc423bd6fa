#include "api/site.h"

#include <algorithm>

namespace gomoku::api {
namespace {

constexpr std::size_t kLongestHost = 260;

bool is_host(std::string_view host) {
  const auto fits = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view(".-_:[]").find(c) != std::string_view::npos;
  };
  return !host.empty() && host.size() <= kLongestHost && std::ranges::all_of(host, fits);
}

bool means_this_machine(std::string_view host) {
  const std::string_view name = host.substr(0, host.find(':'));
  return name == "localhost" || name == "0.0.0.0" || name.starts_with("127.") || host.starts_with("[::1]") ||
         host.starts_with("[::]");
}

}  // namespace

std::vector<std::string> Site::urls_for(std::string_view host) const {
  if (!public_url_.empty()) return {public_url_};
  if (!is_host(host)) host = "localhost";
  std::vector<std::string> urls = means_this_machine(host) ? lan_urls_() : std::vector<std::string>();
  if (urls.empty()) urls.push_back("http://" + std::string(host));
  return urls;
}

}  // namespace gomoku::api
