#include "net/connection.h"

#include <utility>

namespace gomoku::net {

Expected<> Register::check_room_for(const std::string& address) const {
  const Limits& limits = context.limits;
  // The connection that asks is already counted.
  if (limits.reached(&Limits::connections, connections_.size() - 1)) {
    return refuse(Code::unavailable, "the server holds as many connections as it may");
  }
  const auto count = counts_.find(address);
  if (!address.empty() && count != counts_.end() &&
      limits.reached(&Limits::connections_per_address, count->second - 1)) {
    return refuse(Code::rate_limited, "too many connections from this address");
  }
  return {};
}

void Register::for_each(void (Connection::*visit)()) {
  for (auto next = connections_.begin(); next != connections_.end();) (**next++.*visit)();
}

void Register::flush_soon(Connection& connection) {
  if (connection.flush_place_ || connection.count_ == nullptr) return;
  if (unflushed_.empty()) context.loop.post([self = shared_from_this()] { self->flush_all(); });
  connection.flush_place_ = unflushed_.size();
  unflushed_.push_back(&connection);
}

void Register::flush_all() {
  for (std::size_t i = 0; i < unflushed_.size(); ++i) {
    if (unflushed_[i] == nullptr) continue;
    // Each system call pushes the rest out of the cache, so the next is fetched while this one is made.
    if (const Connection* next = i + 1 < unflushed_.size() ? unflushed_[i + 1] : nullptr) {
      __builtin_prefetch(next);
      __builtin_prefetch(next + 1);
    }
    unflushed_[i]->flush_place_.reset();
    unflushed_[i]->flush();
  }
  unflushed_.clear();
}

Connection::Connection(std::shared_ptr<Register> connections, const std::string& address)
    : register_(std::move(connections)),
      entry_(register_->connections_.insert(register_->connections_.end(), this)),
      count_(&*register_->counts_.try_emplace(address).first) {
  ++count_->second;
  register_->context.metrics.connections = register_->connections_.size();
}

void Connection::unregister() {
  if (count_ == nullptr) return;
  if (--count_->second == 0) register_->counts_.erase(register_->counts_.find(count_->first));
  count_ = nullptr;
  if (flush_place_) register_->unflushed_[*flush_place_] = nullptr;
  register_->connections_.erase(entry_);
  register_->context.metrics.connections = register_->connections_.size();
}

}  // namespace gomoku::net
