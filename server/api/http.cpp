#include "api/http.h"

#include <charconv>

#include "protocol/notices.h"

namespace gomoku::api {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char* digits = text.data() + i + 1;
    unsigned char byte = 0;
    if (text[i] == '%' && i + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      i += 2;
    } else {
      decoded += text[i] == '+' ? ' ' : text[i];
    }
  }
  return decoded;
}

int status_of(Code code) {
  switch (code) {
    case Code::unauthorized: return 401;
    case Code::banned:
    case Code::not_allowed: return 403;
    case Code::no_such_room:
    case Code::not_found: return 404;
    case Code::name_taken: return 409;
    case Code::too_large: return 413;
    case Code::bad_record: return 422;
    case Code::rate_limited: return 429;
    case Code::unavailable: return 503;
    default: return 400;
  }
}

}  // namespace

std::optional<std::string> Request::parameter(std::string_view name) const {
  for (std::string_view rest = std::string_view(target).substr(path().size()); !rest.empty();) {
    rest.remove_prefix(1);
    const std::string_view pair = rest.substr(0, rest.find('&'));
    rest.remove_prefix(pair.size());
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) {
      return percent_decoded(pair.substr(name.size() + 1));
    }
  }
  return std::nullopt;
}

Response json_response(std::string text, int status) {
  return {.status = status, .content_type = "application/json", .body = std::move(text)};
}

Response json_response(const protocol::Object& object, int status) {
  return json_response(object.text(), status);
}

Response error_response(const Error& error) {
  Response response = json_response(protocol::encode_error(error), status_of(error.code));
  if (error.code == Code::unauthorized) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace gomoku::api
