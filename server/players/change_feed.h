// Follows renames, sign-outs, bans and deletions, also those made on other nodes or from the command line.
#pragma once

#include <map>

#include "base/peer.h"
#include "players/authenticator.h"

namespace gomoku::players {

/// Closes a socket whose token `change` has ended.
void close_if_signed_out(Peer& peer, const std::string& digest, const PlayerChange& change);

class ChangeFeed {
 public:
  using Listener = std::function<void(const PlayerChange&)>;
  /// Drop it to stop watching.
  using Watch = std::shared_ptr<const void>;

  ChangeFeed(loop::Loop& loop, store::Store& store);

  void listen(Listener listener) { listeners_.push_back(std::move(listener)); }
  /// Closes the socket when the token stops working.
  [[nodiscard]] Watch watch(const Identity& identity, Peer& peer);

 private:
  struct Watcher {
    Peer* peer;
    std::string digest;
  };

  void poll();
  void pass_on(const PlayerChange& change) const;

  store::Store& store_;
  std::vector<Listener> listeners_;
  /// Shared with the watches, which may be dropped after this is.
  std::shared_ptr<std::multimap<PlayerId, Watcher>> watchers_;
  std::int64_t last_change_ = 0;
  bool polling_ = false;
  loop::Ticker ticker_;
};

}  // namespace gomoku::players
