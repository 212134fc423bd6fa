#include "api/router.h"

#include <algorithm>

namespace gomoku::api {
namespace {

/// What the pattern's `*` stands for, if the path fits it.
std::optional<std::string> match(const std::vector<std::string>& pattern, const Target& target) {
  std::string_view subject;
  const bool fits =
      std::ranges::equal(pattern, target.segments, [&](const auto& wanted, const auto& segment) {
        if (wanted != "*") return wanted == segment;
        subject = segment;
        return !segment.empty();
      });
  return fits ? std::optional<std::string>(subject) : std::nullopt;
}

}  // namespace

Router::Router(const Context& context, players::Authenticator& authenticator, const Assets& assets)
    : context_(context),
      authenticator_(authenticator),
      assets_(assets),
      requests_(context.rate(&Limits::address_requests_per_minute, "requests from this address")) {}

void Router::add(std::string_view method, std::string_view path, Token token, Handler handler) {
  routes_.push_back({method, parse_target(path)->segments, token, std::move(handler)});
}

void Router::add_socket(std::string_view path, SocketHandler handler) {
  sockets_.emplace_back(parse_target(path)->segments, std::move(handler));
}

Expected<> Router::admit(const Request& request) {
  ++context_.metrics.http_requests;
  if (refusal_ && request.target != "/metrics") return refuse(*refusal_);
  return requests_.take(request.address);
}

void Router::handle(Request request, std::function<void(Response)> respond) {
  serve(std::make_shared<Call>(Call{context_, std::move(request)}))
      .start([this, respond = std::move(respond)](Expected<Response> outcome) {
        if (outcome) return respond(std::move(*outcome));
        context_.metrics.count_refusal(outcome.error().code);
        respond(error_response(outcome.error()));
      });
}

Async<Response> Router::serve(std::shared_ptr<Call> call) {
  const Request& request = call->request;
  co_await admit(request);
  call->target = co_await parse_target(request.target);
  for (const Route& route : routes_) {
    auto subject = route.method == request.method ? match(route.pattern, call->target) : std::nullopt;
    if (!subject) continue;
    call->subject = std::move(*subject);
    co_await identify(*call, route.token);
    co_return co_await route.handler(*call);
  }
  if (auto asset = assets_.serve(request, call->target.path)) co_return std::move(*asset);
  co_return refuse(Code::not_found,
                   "there is no route " + protocol::quoted(request.method + ' ' + call->target.path));
}

Async<> Router::identify(Call& call, Token wanted) const {
  const auto token = call.request.bearer_token();
  if (wanted == Token::ignored || (!token && wanted == Token::optional)) co_return {};
  if (!token) co_return refuse(Code::unauthorized, "this route needs the header Authorization: Bearer TOKEN");
  const players::Bearer bearer{*token, call.request.address, call.request.plain_user_agent()};
  if (wanted == Token::required_but_may_be_banned) {
    call.identity = co_await authenticator_.identify_even_if_banned(bearer);
  } else {
    call.identity = co_await authenticator_.identify(bearer);
  }
  co_return {};
}

Router::SessionOpener Router::socket_for(const Request& request) const {
  const auto target = parse_target(request.target);
  if (!target) return {};
  for (const auto& [pattern, handler] : sockets_) {
    if (auto subject = match(pattern, *target))
      return std::bind_front(handler, Call{context_, request, *target, std::move(*subject)});
  }
  return {};
}

}  // namespace gomoku::api
