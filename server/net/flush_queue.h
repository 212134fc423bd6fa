// Connections that have something to send. Each is flushed once the work in hand is done, so that all it was
// sent meanwhile leaves in one system call.
#pragma once

#include <cstdint>
#include <deque>

namespace gomoku::net {

class Connection;

class FlushQueue {
 public:
  /// A connection's own note of where it stands in the queue.
  struct Place {
    std::uint32_t number : 31 = 0;
    std::uint32_t is_taken : 1 = 0;
  };

  explicit FlushQueue(Place Connection::*place) : place_(place) {}

  bool is_empty() const { return waiting_.empty(); }
  /// It must not be in the queue.
  void add(Connection& connection);
  void remove(Connection& connection);
  void flush(std::size_t most);

 private:
  Place Connection::*place_;
  /// One that is removed leaves a null.
  std::deque<Connection*> waiting_;
  std::uint32_t first_number_ = 0;
};

}  // namespace gomoku::net
