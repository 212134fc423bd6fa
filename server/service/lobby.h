// The live list of rooms. While anyone looks, one read a second serves them all.
#pragma once

#include <unordered_set>

#include "service/rooms.h"
#include "store/columns.h"

namespace gomoku::service {

class Lobby {
 public:
  using Listings = Expected<store::Page<room::Listing>>;

  Lobby(loop::Loop& loop, store::Store& store, const Nodes& nodes, const Rooms& rooms);

  void read_page(const store::PageRequest& request, std::function<void(Listings)> done);

  void subscribe(Peer& peer);
  void unsubscribe(Peer& peer);

 private:
  void refresh();

  store::Store& store_;
  const Nodes& nodes_;
  const Rooms& rooms_;
  std::unordered_set<Peer*> peers_;
  /// What every subscriber has been sent.
  std::string message_;
  loop::Throttle refresher_;
};

}  // namespace gomoku::service
