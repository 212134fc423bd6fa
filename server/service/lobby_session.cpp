// A socket at /ws/lobby.
#include "service/service.h"
#include "service/session.h"
#include "store/standings.h"

namespace gomoku::service {
namespace {

class LobbySession final : public Session {
 public:
  LobbySession(Service& service, Peer& peer) : Session(service, peer) { service.lobby.subscribe(peer); }

  ~LobbySession() override {
    service_.lobby.unsubscribe(peer_);
    service_.matchmaker.cancel(seek_);
  }

  bool is_settled() const override { return true; }

 private:
  void handle(protocol::Message message, loop::Instant /*arrived*/) override {
    if (const auto* wanted = std::get_if<protocol::Seek>(&message)) {
      return service_.authenticator.identify(
          wanted->token, then([this, rule = wanted->rule](const Identity& who) { seek(who, rule); }));
    }
    if (!std::holds_alternative<protocol::CancelSeek>(message)) {
      return finish(refuse(Code::bad_message, "this message belongs on a room's socket"));
    }
    service_.matchmaker.cancel(seek_, finisher());
  }

  void seek(const Identity& who, rules::Rule rule) {
    const room::PlayerId id = who.player.id;
    service_.store.read(
        [id, rule, now = service_.loop.wall_ms()](store::Database& db) {
          return standing_of(db, id, rule, now);
        },
        then([this, id, rule, digest = who.digest](const store::Standing& standing) {
          service_.matchmaker.cancel(seek_);
          seek_ = service_.matchmaker.add({&peer_, id, digest, rule, standing.rating.value}, finisher());
        }));
  }

  LiveRoom::Done finisher() {
    return while_open([this](const Expected<>& outcome) { finish(outcome); });
  }

  store::SeekId seek_{};
};

}  // namespace

std::shared_ptr<Session> open_lobby_session(Service& service, Peer& peer) {
  return std::make_shared<LobbySession>(service, peer);
}

}  // namespace gomoku::service
