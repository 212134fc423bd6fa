// Hands a connection over from HTTP to WebSocket.
#pragma once

#include "net/connection.h"

namespace gomoku::net {

void serve_socket(std::shared_ptr<Register> connections, Socket socket, const std::string& address,
                  const HttpRequest& request, const api::Router::SessionOpener& open_session);

}  // namespace gomoku::net
