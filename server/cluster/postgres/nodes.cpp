#include "cluster/postgres/nodes.h"

#include <algorithm>

namespace gomoku::cluster {
namespace {

// In beats that a node has missed.
constexpr int kDeadAfter = 4;
constexpr int kForgottenAfter = 120;

}  // namespace

Nodes::Nodes(loop::Loop& loop, store::Store& store, NodeAddress address, Listener listener)
    : store_(store), address_(std::move(address)), listener_(std::move(listener)) {
  address_.node = store.node();
  ticker_.emplace(loop, kBeatPeriod, [this] {
    if (beats_pending_ == 0) beat(/*counts=*/true);
  });
  refresh();
}

bool Nodes::is_alive(NodeId node) const {
  const auto found = pulses_.find(node);
  return node == store_.node() || (found != pulses_.end() && found->second.missed < kDeadAfter);
}

std::vector<NodeId> Nodes::others_alive() const {
  std::vector<NodeId> nodes;
  for (const auto& [node, pulse] : pulses_) {
    if (node != store_.node() && is_alive(node)) nodes.push_back(node);
  }
  return nodes;
}

std::vector<NodeAddress> Nodes::addresses_of_others() const {
  std::vector<NodeAddress> addresses;
  for (const NodeId node : others_alive()) addresses.push_back(pulses_.at(node).address);
  return addresses;
}

void Nodes::beat(bool counts) {
  if (!ticker_) return;
  ++beats_pending_;
  store_.write_for("heartbeats", add_heartbeat, address_)
      .start([this, counts](const Expected<Heartbeats>& beats) {
        --beats_pending_;
        if (beats) judge(*beats, counts);
      });
}

void Nodes::judge(const Heartbeats& beats, bool counts) {
  const std::int64_t own_beats = beats.at(store_.node()).count;
  const bool arrived = pulses_[store_.node()].beats == 0 || own_beats <= pulses_[store_.node()].beats;
  bool others_changed =
      std::erase_if(pulses_, [&](const auto& entry) { return !beats.contains(entry.first); }) > 0;
  for (const auto& [node, beat] : beats) {
    const bool was_alive = is_alive(node);
    Pulse& pulse = pulses_[node];
    const int missed = beat.count != pulse.beats ? 0 : pulse.missed + (counts ? 1 : 0);
    if (missed != pulse.missed && missed <= kDeadAfter) listener_.missed(node, missed);
    pulse = {beat.count, missed, beat.address};
    others_changed = others_changed || was_alive != is_alive(node);
    if (pulse.missed >= kForgottenAfter) store_.write(forget_node, node, tables_).start();
  }
  if (arrived) listener_.changed(Change::arrived);
  if (others_changed) listener_.changed(Change::others);
}

void Nodes::leave() {
  if (!ticker_) return;
  ticker_.reset();
  store_.write(forget_node, store_.node(), tables_).start([this](const Expected<>& /*outcome*/) {
    listener_.changed(Change::left);
  });
}

}  // namespace gomoku::cluster
