// An HTTP request and its response, with no Beast in them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "loop/async.h"
#include "protocol/json_writer.h"

namespace gomoku::api {

struct Request {
  std::string method;
  /// The path and query, as sent.
  std::string target;
  std::string body;
  /// The client's, which is what rates are counted by.
  std::string address;
  std::string host;
  std::string authorization;
  std::string accept_encoding;
  std::string if_none_match;
  std::string user_agent;

  /// From `authorization`.
  std::optional<std::string> bearer_token() const;
  /// The start of `user_agent`, as far as it is printable ASCII.
  std::string plain_user_agent() const;
};

struct Response {
  int status = 200;
  std::string_view content_type;
  std::string body;
  /// Sent in place of `body`, without a copy. It must live for good.
  std::string_view static_body;
  std::string_view cache_control = "no-store";
  std::vector<std::pair<std::string_view, std::string>> headers;
  /// For a body that is too long to hold at once. Each call gives the next part, or nothing at the end, and
  /// is made only once the part before has been sent.
  std::function<Async<std::string>()> more;
};

Response json_response(std::string text, int status = 200);
Response json_response(const protocol::Object& object, int status = 200);
Response error_response(const Error& error);

}  // namespace gomoku::api
