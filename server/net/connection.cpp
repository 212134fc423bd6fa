#include "net/connection.h"

#include <utility>

namespace gomoku::net {

using service::Limits;

Expected<> Register::check_room_for(const std::string& address) const {
  const Limits& limits = service.options.limits;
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

void Register::flush_soon(std::shared_ptr<Connection> connection) {
  if (unflushed_.empty()) {
    service.loop.post([this] {
      for (const auto& waiting : std::exchange(unflushed_, {})) waiting->flush();
    });
  }
  unflushed_.push_back(std::move(connection));
}

Connection::Connection(std::shared_ptr<Register> connections, const std::string& address)
    : register_(std::move(connections)),
      entry_(register_->connections_.insert(register_->connections_.end(), this)),
      count_(&*register_->counts_.try_emplace(address).first) {
  ++count_->second;
  register_->service.metrics.connections = register_->connections_.size();
}

void Connection::unregister() {
  if (count_ == nullptr) return;
  if (--count_->second == 0) register_->counts_.erase(register_->counts_.find(count_->first));
  count_ = nullptr;
  register_->connections_.erase(entry_);
  register_->service.metrics.connections = register_->connections_.size();
}

}  // namespace gomoku::net
