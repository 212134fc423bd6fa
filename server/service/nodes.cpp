#include "service/nodes.h"

#include <algorithm>

#include "store/postgres/commons.h"

namespace gomoku::service {
namespace {

using store::NodeId;

// In beats that a node has missed.
constexpr int kDeadAfter = 4;
constexpr int kForgottenAfter = 120;

}  // namespace

Nodes::Nodes(loop::Loop& loop, store::Store& store, std::function<void(Change)> changed)
    : store_(store), changed_(std::move(changed)) {
  if (store.channel() == nullptr) return;
  ticker_.emplace(loop, kBeatPeriod, [this] {
    if (beats_pending_ == 0) beat(/*counts=*/true);
  });
  look();
}

bool Nodes::is_alive(NodeId node) const {
  const auto found = pulses_.find(node);
  return node == store_.node() || (found != pulses_.end() && found->second.missed < kDeadAfter);
}

std::vector<NodeId> Nodes::alive() const {
  std::vector<NodeId> nodes;
  for (const auto& [node, pulse] : pulses_) {
    if (is_alive(node)) nodes.push_back(node);
  }
  return nodes;
}

void Nodes::beat(bool counts) {
  if (!ticker_) return;
  ++beats_pending_;
  store_.write([node = store_.node()](store::Database& db) { return store::beat(db, node); },
               [this, counts](const auto& beats) {
                 --beats_pending_;
                 if (beats) judge(*beats, counts);
               });
}

void Nodes::judge(const std::map<NodeId, std::int64_t>& beats, bool counts) {
  const std::int64_t own_beats = beats.at(store_.node());
  const bool arrived = pulses_[store_.node()].beats == 0 || own_beats <= pulses_[store_.node()].beats;
  bool others_changed =
      std::erase_if(pulses_, [&](const auto& entry) { return !beats.contains(entry.first); }) > 0;
  for (const auto& [node, count] : beats) {
    const bool was_alive = is_alive(node);
    Pulse& pulse = pulses_[node];
    pulse = {count, count != pulse.beats ? 0 : pulse.missed + (counts ? 1 : 0)};
    others_changed = others_changed || was_alive != is_alive(node);
    if (pulse.missed >= kForgottenAfter)
      store_.write([id = node](store::Database& db) { forget_node(db, id); });
  }
  if (arrived) changed_(Change::arrived);
  if (others_changed) changed_(Change::others);
}

void Nodes::leave() {
  if (!ticker_) return;
  ticker_.reset();
  store_.write([node = store_.node()](store::Database& db) { forget_node(db, node); },
               [this](const Expected<>& /*outcome*/) { changed_(Change::left); });
}

}  // namespace gomoku::service
