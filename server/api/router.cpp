#include "api/router.h"

#include <strings.h>

namespace gomoku::api {
namespace {

/// What the pattern's `*` stands for, if `line` fits it.
std::optional<std::string_view> match(std::string_view pattern, std::string_view line) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos)
    return line == pattern ? std::optional(std::string_view()) : std::nullopt;
  const std::string_view tail = pattern.substr(star + 1);
  if (line.size() < pattern.size() || !line.starts_with(pattern.substr(0, star)) || !line.ends_with(tail)) {
    return std::nullopt;
  }
  const std::string_view subject = line.substr(star, line.size() - star - tail.size());
  return subject.find('/') == std::string_view::npos ? std::optional(subject) : std::nullopt;
}

std::optional<std::string_view> bearer_token(std::string_view authorization) {
  constexpr std::string_view kScheme = "Bearer ";
  if (authorization.size() <= kScheme.size() ||
      strncasecmp(authorization.data(), kScheme.data(), kScheme.size()) != 0) {
    return std::nullopt;
  }
  return authorization.substr(kScheme.size());
}

}  // namespace

Router::Router(service::Service& service, const Assets& assets)
    : service_(service),
      assets_(assets),
      requests_(service.loop, service.options.limits, &service::Limits::address_requests_per_minute,
                "requests from this address") {}

void Router::add(std::string_view pattern, Token token, Handler handler) {
  routes_.push_back({pattern, token, std::move(handler)});
}

Expected<> Router::admit(const std::string& address) {
  ++service_.metrics.http_requests;
  return requests_.take(address);
}

void Router::handle(Request request, Respond respond) {
  const Call call(service_, std::move(request), std::move(respond));
  if (call.fails(admit(call.request().address))) return;
  const std::string line = call.request().method + ' ' + std::string(call.request().path());
  for (const Route& route : routes_) {
    if (const auto subject = match(route.pattern, line)) {
      call.state_->subject = *subject;
      return enter(route, call);
    }
  }
  if (auto asset = assets_.serve(call.request())) return call.reply(std::move(*asset));
  call.fail({Code::not_found, "there is no route " + protocol::quoted(line)});
}

void Router::enter(const Route& route, const Call& call) const {
  const auto token = bearer_token(call.request().authorization);
  if (!token && route.token == Token::required) {
    return call.fail({Code::unauthorized, "this route needs the header Authorization: Bearer TOKEN"});
  }
  if (!token || route.token == Token::ignored) return route.handler(call);
  service_.authenticator.identify(*token, call.then([call, &route](service::Identity identity) {
    call.state_->identity = std::move(identity);
    route.handler(call);
  }));
}

}  // namespace gomoku::api
