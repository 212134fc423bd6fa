#include "hub/hub.h"

#include <charconv>
#include <utility>

#include "base/words.h"

namespace gomoku::hub {

Hub::Hub(loop::Loop& loop, cluster::Cluster& cluster)
    : cluster_(cluster), flusher_(loop, [this] { flush(); }) {
  cluster.on_topic([this](std::string_view line) { hear(line); });
}

void Hub::subscribe(const Topic& topic, Peer& peer) {
  Audience& audience = audiences_[topic];
  if (audience.peers.insert(&peer).second && !audience.shown.empty()) peer.send(audience.shown);
}

void Hub::unsubscribe(const Topic& topic, Peer& peer) {
  const auto found = audiences_.find(topic);
  if (found == audiences_.end()) return;
  found->second.peers.erase(&peer);
  if (found->second.peers.empty()) audiences_.erase(found);
}

void Hub::publish(const Topic& topic, std::string subject, std::string message) {
  std::vector<Pending>& burst = pending_[topic];
  std::erase_if(burst, [&](const Pending& earlier) { return earlier.subject == subject; });
  burst.push_back({std::move(subject), std::move(message)});
  if (!flusher_.is_running()) flusher_.start(kCoalescing);
}

void Hub::show(const Topic& topic, std::string message) {
  const auto found = audiences_.find(topic);
  if (found == audiences_.end() || found->second.shown == message) return;
  found->second.shown = std::move(message);
  deliver(topic, found->second.shown);
}

void Hub::flush() {
  for (const auto& [topic, burst] : std::exchange(pending_, {})) {
    for (const Pending& pending : burst) {
      deliver(topic, pending.message);
      cluster_.pass_on_topic(topic.kind + ' ' + std::to_string(topic.id) + ' ' + pending.message);
    }
  }
}

void Hub::deliver(const Topic& topic, std::string_view message) const {
  const auto found = audiences_.find(topic);
  if (found == audiences_.end()) return;
  const auto& peers = found->second.peers;
  const SharedMessages shared = peers.size() > kCrowd ? share_message(std::string(message)) : nullptr;
  for (Peer* peer : peers) shared ? peer->send_in_crowd(shared) : peer->send(message);
}

void Hub::hear(std::string_view line) const {
  Topic topic{std::string(take_until(' ', line))};
  const std::string_view id = take_until(' ', line);
  std::from_chars(id.data(), id.data() + id.size(), topic.id);
  deliver(topic, line);
}

}  // namespace gomoku::hub
