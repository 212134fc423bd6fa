#include "api/call.h"

#include <charconv>

namespace gomoku::api {
namespace {

constexpr int kLongestPage = 100;

}  // namespace

Call::Call(service::Service& service, Request request, Respond respond)
    : state_(std::make_shared<State>(State{service, std::move(request), std::move(respond)})) {}

protocol::Fields Call::body(Code code) const {
  const std::string_view text = request().body;
  // JSON takes many times its size once parsed; only record files need the whole of `body_bytes`.
  const int largest = service().options.limits.json_bytes;
  const bool too_large = std::ssize(text) > largest;
  auto fields = protocol::Fields::parse(text.empty() || too_large ? "{}" : text,
                                        service().options.limits.sizes.nesting, code);
  if (too_large) fields.note({Code::too_large, "a JSON body may have " + std::to_string(largest) + " bytes"});
  return fields;
}

std::string Call::name_in(const protocol::Fields& body) const {
  return body.require(checked_name(body.text("name"), service().options.limits.sizes));
}

Expected<std::optional<std::int64_t>> Call::integer_parameter(std::string_view name, std::int64_t min,
                                                              std::int64_t max) const {
  const auto text = request().parameter(name);
  if (!text) return std::optional<std::int64_t>();
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), value);
  if (error == std::errc() && end == text->data() + text->size() && value >= min && value <= max)
    return value;
  return refuse(Code::bad_message, std::string(name) + " must be an integer from " + std::to_string(min) +
                                       " to " + std::to_string(max));
}

Expected<store::PageRequest> Call::page() const {
  const store::PageRequest first;
  const auto after = integer_parameter("after", 0, first.after);
  const auto limit = integer_parameter("limit", 1, kLongestPage);
  if (!after || !limit) return refuse(after ? limit.error() : after.error());
  return store::PageRequest{after->value_or(first.after), static_cast<int>(limit->value_or(first.limit))};
}

void Call::reply(Response response) const { state_->respond(std::move(response)); }

void Call::fail(const Error& error) const {
  service().metrics.count_refusal(error.code);
  reply(error_response(error));
}

void Call::reply_from_read(std::function<Expected<Response>(store::Database&)> job) const {
  service().store.read(std::move(job), then_reply());
}

void Call::reply_from_write(std::function<Expected<Response>(store::Database&)> job) const {
  service().store.write(std::move(job), then_reply());
}

std::optional<std::string> cursor_text(std::optional<std::int64_t> next) {
  return next ? std::optional(std::to_string(*next)) : std::nullopt;
}

}  // namespace gomoku::api
