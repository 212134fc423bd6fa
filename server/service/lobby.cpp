#include "service/lobby.h"

#include "store/rooms.h"

namespace gomoku::service {

Lobby::Lobby(loop::Loop& loop, store::Store& store, const Nodes& nodes, const Rooms& rooms)
    : store_(store),
      nodes_(nodes),
      rooms_(rooms),
      refresher_(loop, loop::Millis(1000), [this] { refresh(); }) {}

void Lobby::read_page(const store::PageRequest& request, std::function<void(Listings)> done) {
  struct Found {
    store::Page<room::Listing> page;
    std::map<room::RoomCode, std::map<store::NodeId, int>> spectators;
  };
  store_.read(
      [request](store::Database& db) {
        Found found{lobby_page(db, request)};
        for (const room::Listing& listing : found.page.items) found.spectators.try_emplace(listing.code);
        if (db.is_postgres()) count_spectators(db, found.spectators);
        return found;
      },
      [this, done = std::move(done)](Expected<Found> found) {
        if (!found) return done(refuse(found.error()));
        for (room::Listing& listing : found->page.items) {
          auto& by_node = found->spectators[listing.code];
          LiveRoom* room = rooms_.in_memory(listing.code);
          by_node[store_.node()] = room != nullptr ? room->audience().spectators_here() : 0;
          for (const auto& [node, count] : by_node) listing.spectators += nodes_.is_alive(node) ? count : 0;
        }
        done(std::move(found->page));
      });
}

void Lobby::subscribe(Peer& peer) {
  if (peers_.empty()) message_.clear();
  if (!message_.empty()) peer.send(message_);
  peers_.insert(&peer);
  refresher_.request();
}

void Lobby::unsubscribe(Peer& peer) { peers_.erase(&peer); }

void Lobby::refresh() {
  if (peers_.empty()) return;
  read_page({}, [this](const Listings& page) {
    refresher_.request();
    if (!page) return;
    std::string message = protocol::encode_lobby(page->items);
    if (message == message_) return;
    message_ = std::move(message);
    for (Peer* peer : peers_) peer->send(message_);
  });
}

}  // namespace gomoku::service
