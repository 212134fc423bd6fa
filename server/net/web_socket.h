// Hands a connection over from HTTP to WebSocket.
#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/connection.h"

namespace gomoku::net {

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Whether the request is a handshake at a path that has a socket.
bool opens_socket(const HttpRequest& request);

void serve_socket(std::shared_ptr<Register> connections, Socket socket, const std::string& address,
                  const HttpRequest& request);

}  // namespace gomoku::net
