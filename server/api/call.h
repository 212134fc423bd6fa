// One request, as its route sees it.
#pragma once

#include "api/context.h"
#include "api/http.h"
#include "api/target.h"
#include "players/authenticator.h"
#include "protocol/fields.h"
#include "store/columns.h"

namespace gomoku::api {

/// It lasts until the route has answered, so a route's coroutine may take it by reference.
struct Call {
  const Context& context;
  Request request;
  Target target;
  /// What the route's `*` stood for.
  std::string subject;
  /// Present if the route wants a token and one was shown.
  std::optional<players::Identity> identity;

  /// Whom the request's work counts against.
  const loop::Asker& asker() const { return request.address; }
  const players::Player& player() const { return identity->player; }

  /// An empty body reads as `{}`. A bad field is reported as `code`.
  protocol::Fields body(Code code = Code::bad_message) const;
  Expected<std::optional<std::int64_t>> integer_parameter(std::string_view name, std::int64_t min,
                                                          std::int64_t max) const;
  /// From `after` and `limit`.
  Expected<store::PageRequest> page(int usual_limit = store::PageRequest().limit) const;

  template <class Enum>
  Expected<std::optional<Enum>> named_parameter(std::string_view name) const {
    const auto text = target.parameter(name);
    if (!text) return std::optional<Enum>();
    if (const auto value = from_name<Enum>(*text)) return value;
    return refuse(Code::bad_message, std::string(name) + " cannot be " + protocol::quoted(*text));
  }
};

inline constexpr int kLongestPage = 100;

/// A page's `next`, as text or null.
std::optional<std::string> cursor_text(std::optional<std::int64_t> next);

}  // namespace gomoku::api
