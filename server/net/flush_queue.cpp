#include "net/flush_queue.h"

#include "net/connection.h"

namespace gomoku::net {
namespace {

/// Numbers wrap round.
constexpr std::uint32_t kNumberBits = 0x7fff'ffff;

}  // namespace

void FlushQueue::add(Connection& connection) {
  connection.*place_ = {static_cast<std::uint32_t>(first_number_ + waiting_.size()) & kNumberBits, 1};
  waiting_.push_back(&connection);
}

void FlushQueue::remove(Connection& connection) {
  Place& place = connection.*place_;
  if (place.is_taken != 0) waiting_[(place.number - first_number_) & kNumberBits] = nullptr;
  place = {};
}

void FlushQueue::flush(std::size_t most) {
  for (; most > 0 && !waiting_.empty(); --most) {
    Connection* connection = waiting_.front();
    waiting_.pop_front();
    ++first_number_;
    if (connection == nullptr) continue;
    // Each system call pushes the rest out of the cache, so the next is fetched while this one is made.
    if (const Connection* next = waiting_.empty() ? nullptr : waiting_.front()) {
      __builtin_prefetch(next);
      __builtin_prefetch(next + 1);
    }
    connection->*place_ = {};
    connection->flush();
  }
}

}  // namespace gomoku::net
