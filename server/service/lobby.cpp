#include "service/lobby.h"

#include "store/rooms.h"

namespace gomoku::service {

Lobby::Lobby(loop::Loop& loop, store::Store& store, const Rooms& rooms)
    : store_(store), rooms_(rooms), refresher_(loop, loop::Millis(1000), [this] { refresh(); }) {}

void Lobby::read_page(const store::PageRequest& request, std::function<void(Listings)> done) {
  store_.read([request](store::Database& db) { return lobby_page(db, request); },
              [this, done = std::move(done)](Listings page) {
                if (page) rooms_.add_spectators(page->items);
                done(std::move(page));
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
