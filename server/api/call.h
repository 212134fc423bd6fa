// One request on its way through a route.
#pragma once

#include <memory>

#include "api/http.h"
#include "protocol/fields.h"
#include "service/service.h"
#include "store/columns.h"

namespace gomoku::api {

/// A cheap handle: copy it into each callback. Exactly one `reply` or `fail` must follow.
class Call {
 public:
  Call(service::Service& service, Request request, Respond respond);

  service::Service& service() const { return state_->service; }
  const Request& request() const { return state_->request; }
  /// What the route's `*` stood for.
  const std::string& subject() const { return state_->subject; }
  /// Present if the route wants a token and one was shown.
  const std::optional<service::Identity>& identity() const { return state_->identity; }
  const store::Player& player() const { return state_->identity->player; }

  /// An empty body reads as `{}`. A bad field is reported as `code`.
  protocol::Fields body(Code code = Code::bad_message) const;
  /// The body's `name`.
  std::string name_in(const protocol::Fields& body) const;
  Expected<std::optional<std::int64_t>> integer_parameter(std::string_view name, std::int64_t min,
                                                          std::int64_t max) const;
  /// From `after` and `limit`.
  Expected<store::PageRequest> page() const;

  template <class Enum>
  Expected<std::optional<Enum>> named_parameter(std::string_view name) const {
    const auto text = request().parameter(name);
    if (!text) return std::optional<Enum>();
    if (const auto value = from_name<Enum>(*text)) return value;
    return refuse(Code::bad_message, std::string(name) + " cannot be " + protocol::quoted(*text));
  }

  void reply(Response response) const;
  void fail(const Error& error) const;

  /// Fails the call with the first refusal among `outcomes`, if there is one.
  template <class... T>
  bool fails(const Expected<T>&... outcomes) const {
    return ((!outcomes && (fail(outcomes.error()), true)) || ...);
  }

  /// A callback for a step that can be refused: a refusal fails the call, and a value goes to `next`.
  template <class Next>
  auto then(Next next) const {
    return [call = *this, next = std::move(next)](auto outcome) {
      if (!call.fails(outcome)) next(std::move(*outcome));
    };
  }

  /// A callback that replies with the `Response` that it is given.
  auto then_reply() const {
    return then([call = *this](Response response) { call.reply(std::move(response)); });
  }

  /// Replies with what `job(Database&)` gives on the store's reader or writer.
  void reply_from_read(std::function<Expected<Response>(store::Database&)> job) const;
  void reply_from_write(std::function<Expected<Response>(store::Database&)> job) const;

  /// Runs `job()` off the loop, then `next` with its value.
  template <class Job, class Next>
  void on_worker(loop::Workers& workers, Job job, Next next) const {
    if (!workers.run(std::move(job), then(std::move(next))))
      fail({Code::unavailable, "the server is too busy"});
  }

 private:
  friend class Router;

  struct State {
    service::Service& service;
    Request request;
    Respond respond;
    std::string subject;
    std::optional<service::Identity> identity;
  };

  std::shared_ptr<State> state_;
};

/// A page's `next`, as text or null.
std::optional<std::string> cursor_text(std::optional<std::int64_t> next);

}  // namespace gomoku::api
