// The address to put in an invitation: one that another phone can reach.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "room/ids.h"

namespace gomoku::api {

class Site {
 public:
  /// `lan_urls` lists this machine's adapters as they are now, the likeliest first. `public_url` may be
  /// empty.
  Site(std::string public_url, std::function<std::vector<std::string>()> lan_urls)
      : public_url_(std::move(public_url)), lan_urls_(std::move(lan_urls)) {}

  /// Base URLs for a client that asked for `host`, the best first; never empty.
  std::vector<std::string> urls_for(std::string_view host) const;

  static std::string room_url(const std::string& base, room::RoomCode code) {
    return base + "/r/" + text_of(code);
  }

 private:
  std::string public_url_;
  std::function<std::vector<std::string>()> lan_urls_;
};

}  // namespace gomoku::api
