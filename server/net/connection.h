// What HTTP and WebSocket connections share: their register, their limits and their regular check-up.
#pragma once

#include <boost/intrusive/list.hpp>
#include <memory>

#include "api/router.h"
#include "net/client_address.h"
#include "net/flush_queue.h"
#include "net/frame_reader.h"
#include "net/share.h"

namespace gomoku::net {

class Register;

class Connection : public std::enable_shared_from_this<Connection>,
                   public boost::intrusive::list_base_hook<> {
 public:
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() { unregister(); }

  /// Called every second. One sweep costs less than a timer for each connection.
  virtual void check_up() = 0;
  virtual void flush() {}
  virtual void say_goodbye() = 0;
  /// Tells a WebSocket's client to connect again, in the hope of another node.
  virtual void send_elsewhere() {}
  /// Closes at once, and lets go of everything in the service.
  virtual void drop() = 0;

 protected:
  Connection(std::shared_ptr<Register> connections, const std::string& address);

  template <class Self>
  static std::shared_ptr<Self> keep(Self* self) {
    return std::static_pointer_cast<Self>(self->shared_from_this());
  }

  void unregister();

  const std::shared_ptr<Register> register_;
  /// Of the address that the connection counts against.
  const std::shared_ptr<Share> share_;

 private:
  friend class Register;

  FlushQueue::Place soon_;
  FlushQueue::Place in_crowd_;
};

/// Connections can outlast the listener inside Asio's queues, so they share this with it.
class Register : public std::enable_shared_from_this<Register> {
 public:
  Register(api::Router& routes, TrustedProxies trusted);

  std::shared_ptr<Share> share_of(const std::string& address) const { return Share::of(whole_, address); }
  /// Whether one more connection from the share's address is within the limits. An empty address has no limit
  /// of its own.
  Expected<> check_room_for(const Share& share) const;
  void for_each(void (Connection::*visit)());

  void flush_soon(Connection& connection);
  /// Crowds are flushed a few sockets at a time, with everyone else's work in between.
  void flush_in_crowd(Connection& connection);

  const api::Context& context;
  api::Router& router;
  const TrustedProxies proxies;
  FrameReaders readers;
  /// The messages that a crowd was last sent, and their frames.
  std::pair<SharedMessages, std::string> framed;

 private:
  friend class Connection;

  void flush_some_of_crowds();

  const std::shared_ptr<Share::Whole> whole_;
  boost::intrusive::list<Connection> connections_;
  FlushQueue soon_{&Connection::soon_};
  FlushQueue crowds_{&Connection::in_crowd_};
};

/// Serves HTTP on a socket that has just been accepted.
void serve_http(const std::shared_ptr<Register>& connections, Socket socket, const Address& peer);

}  // namespace gomoku::net
