// What HTTP and WebSocket connections share: their register, their limits and their regular check-up.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <list>
#include <memory>
#include <unordered_map>
#include <vector>

#include "api/router.h"
#include "net/client_address.h"

namespace gomoku::net {

namespace asio = boost::asio;
using boost::system::error_code;

/// A concrete executor: the type-erased one costs time and memory on every operation.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

class Connection;

/// Connections can outlast the listener inside Asio's queues, so they share this with it.
class Register : public std::enable_shared_from_this<Register> {
 public:
  Register(api::Router& routes, TrustedProxies trusted)
      : context(routes.context()), router(routes), proxies(std::move(trusted)) {}

  /// Whether one more connection from `address` is within the limits. An empty address has no limit of its
  /// own.
  Expected<> check_room_for(const std::string& address) const;
  void for_each(void (Connection::*visit)());

  /// Calls the connection's `flush` once the work in hand is done, so that all it was sent meanwhile
  /// leaves in one system call.
  void flush_soon(Connection& connection);

  const api::Context& context;
  api::Router& router;
  const TrustedProxies proxies;

 private:
  friend class Connection;
  using Counts = std::unordered_map<std::string, std::size_t>;

  void flush_all();

  std::list<Connection*> connections_;
  Counts counts_;
  /// One that is unregistered meanwhile leaves a null.
  std::vector<Connection*> unflushed_;
};

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() { unregister(); }

  /// Called every second. One sweep costs less than a timer for each connection.
  virtual void check_up() = 0;
  virtual void flush() {}
  virtual void say_goodbye() = 0;
  /// Closes at once, and lets go of everything in the service.
  virtual void drop() = 0;

 protected:
  Connection(std::shared_ptr<Register> connections, const std::string& address);

  template <class Self>
  static std::shared_ptr<Self> share(Self* self) {
    return std::static_pointer_cast<Self>(self->shared_from_this());
  }

  void unregister();

  const std::shared_ptr<Register> register_;

 private:
  friend class Register;

  std::list<Connection*>::iterator entry_;
  /// Null once unregistered.
  Register::Counts::value_type* count_;
  /// Its place among the unflushed, if it has one.
  std::optional<std::uint32_t> flush_place_;
};

/// Serves HTTP on a socket that has just been accepted.
void serve_http(const std::shared_ptr<Register>& connections, Socket socket, const Address& peer);

}  // namespace gomoku::net
