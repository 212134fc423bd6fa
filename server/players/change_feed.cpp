#include "players/change_feed.h"

#include <algorithm>
#include <utility>

namespace gomoku::players {

void close_if_signed_out(Peer& peer, const std::string& digest, const PlayerChange& change) {
  if (std::ranges::count(change.digests, digest) == 0)
    peer.close(CloseCode::signed_out, "the token no longer works");
}

ChangeFeed::ChangeFeed(loop::Loop& loop, store::Store& store)
    : store_(store),
      watchers_(std::make_shared<std::multimap<PlayerId, Watcher>>()),
      ticker_(loop, loop::Millis(500), [this] { poll(); }) {}

ChangeFeed::Watch ChangeFeed::watch(const Identity& identity, Peer& peer) {
  const auto entry = watchers_->emplace(identity.player.id, Watcher{&peer, identity.digest});
  return {&peer, [watchers = watchers_, entry](const void* /*peer*/) { watchers->erase(entry); }};
}

void ChangeFeed::poll() {
  if (std::exchange(polling_, true)) return;
  store_.read(player_changes, last_change_).start([this](const Expected<PlayerChanges>& found) {
    polling_ = false;
    if (!found) return;
    last_change_ = found->last;
    for (const PlayerChange& change : found->changes) pass_on(change);
  });
}

void ChangeFeed::pass_on(const PlayerChange& change) const {
  for (const Listener& listener : listeners_) listener(change);
  for (auto [entry, end] = watchers_->equal_range(change.id); entry != end; ++entry)
    close_if_signed_out(*entry->second.peer, entry->second.digest, change);
}

}  // namespace gomoku::players
