// Sends each request to its route, after the checks that all routes share.
#pragma once

#include <vector>

#include "api/assets.h"
#include "api/call.h"

namespace gomoku::api {

enum class Token : std::uint8_t { ignored, optional, required };

class Router {
 public:
  using Handler = std::function<void(const Call&)>;

  Router(service::Service& service, const Assets& assets);

  /// `pattern` is a method and a path, in which one `*` stands for any one segment.
  void add(std::string_view pattern, Token token, Handler handler);

  /// Counts a request, or the opening of a socket, against its address.
  Expected<> admit(const std::string& address);
  void handle(Request request, Respond respond);

 private:
  struct Route {
    std::string_view pattern;
    Token token;
    Handler handler;
  };

  void enter(const Route& route, const Call& call) const;

  service::Service& service_;
  const Assets& assets_;
  service::RateLimit requests_;
  std::vector<Route> routes_;
};

}  // namespace gomoku::api
