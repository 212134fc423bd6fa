// A plain HTTP request whose only answer is its status: how one node asks after another.
#pragma once

#include <boost/asio/io_context.hpp>

#include "loop/async.h"
#include "loop/loop.h"

namespace gomoku::net {

struct StatusRequest {
  std::string host;
  std::string port;
  std::string target;
  loop::Millis timeout;
};

/// Answers as `EventLoop::ask_status` does.
void request_status(boost::asio::io_context& io, const StatusRequest& request, Callback<int> done);

}  // namespace gomoku::net
