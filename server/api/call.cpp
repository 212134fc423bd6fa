#include "api/call.h"

#include <charconv>

namespace gomoku::api {

protocol::Fields Call::body(Code code) const {
  const std::string_view text = request.body;
  // JSON takes many times its size once parsed; only record files need the whole of `body_bytes`.
  const int largest = context.limits.json_bytes;
  const bool too_large = std::ssize(text) > largest;
  auto fields =
      protocol::Fields::parse(text.empty() || too_large ? "{}" : text, context.limits.sizes.nesting, code);
  if (too_large) fields.note({Code::too_large, "a JSON body may have " + std::to_string(largest) + " bytes"});
  return fields;
}

Expected<std::optional<std::int64_t>> Call::integer_parameter(std::string_view name, std::int64_t min,
                                                              std::int64_t max) const {
  const auto text = target.parameter(name);
  if (!text) return std::optional<std::int64_t>();
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), value);
  if (error == std::errc() && end == text->data() + text->size() && value >= min && value <= max)
    return value;
  return refuse(Code::bad_message, std::string(name) + " must be an integer from " + std::to_string(min) +
                                       " to " + std::to_string(max));
}

Expected<store::PageRequest> Call::page(int usual_limit) const {
  const store::PageRequest first;
  const auto after = integer_parameter("after", 0, first.after);
  const auto limit = integer_parameter("limit", 1, kLongestPage);
  if (!after || !limit) return refuse(after ? limit.error() : after.error());
  return store::PageRequest{after->value_or(first.after), static_cast<int>(limit->value_or(usual_limit))};
}

std::optional<std::string> cursor_text(std::optional<std::int64_t> next) {
  return next ? std::optional(std::to_string(*next)) : std::nullopt;
}

}  // namespace gomoku::api
