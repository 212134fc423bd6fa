// Hands a connection over from HTTP to WebSocket.
#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/connection.h"

namespace gomoku::net {

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

bool is_handshake(const HttpRequest& request);

void serve_socket(std::shared_ptr<Register> connections, Socket socket, const std::string& address,
                  const HttpRequest& request, api::Router::SessionOpener open_session);

}  // namespace gomoku::net
