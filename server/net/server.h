// The network side of the server, with Asio and Beast kept out of sight.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "api/router.h"
#include "loop/loop.h"

namespace gomoku::net {

class EventLoop final : public loop::Loop {
 public:
  EventLoop();
  ~EventLoop() override;

  loop::Instant now() const override;
  std::int64_t wall_ms() const override;
  loop::Millis time_asleep() const override;
  void post(loop::Task task) override;

  /// Runs `task` on the first SIGINT or SIGTERM.
  void on_termination(loop::Task task);
  /// GETs `target`, and gives the reply's status; zero if the connection was made, and no reply came in time.
  /// Refuses if it could not be made.
  Async<int> ask_status(std::string host, std::string port, std::string target, loop::Millis timeout);
  void run();
  void stop();

 private:
  friend class Listener;
  struct Parts;

  void wake_at(loop::Instant when) override;

  std::unique_ptr<Parts> parts_;
};

struct Options {
  /// Empty for every interface.
  std::string listen;
  int port = 9595;
  /// Addresses and networks, separated by commas, whose X-Forwarded-For is believed.
  std::string trusted_proxies;
};

class Listener {
 public:
  /// Takes the port. Throws `std::runtime_error` with a line for the operator.
  Listener(EventLoop& loop, const Options& options);
  ~Listener();

  /// As a URL spells it.
  std::string host() const;
  std::uint16_t port() const;
  bool is_on_every_interface() const;

  /// `router` must last until `drop_all`.
  void start(api::Router& router);
  /// Stops accepting, and tells every socket that the server is going away.
  void say_goodbye();
  /// Closes every WebSocket, and tells its client to connect again.
  void send_sockets_elsewhere();
  void drop_all();

 private:
  class Acceptor;

  std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace gomoku::net
