// One socket's conversation. Its messages are decoded, rate-limited and handled one at a time, and each
// gets the reply that the protocol promises.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/incoming.h"
#include "service/peer.h"
#include "service/rate_limit.h"

namespace gomoku::service {

class Service;

class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  void receive(std::string_view text);

  /// False until the client has said who it is, so that a socket which never does can be closed.
  virtual bool is_settled() const = 0;

 protected:
  Session(Service& service, Peer& peer) : service_(service), peer_(peer) {}

  /// Must lead to exactly one `finish`, now or later. `arrived` is on the play clock.
  virtual void handle(protocol::Message message, loop::Instant arrived) = 0;
  void finish(const Expected<>& outcome = {});

  /// Wraps a callback so that it is dropped if the socket has gone by then.
  template <class Callback>
  auto while_open(Callback callback) {
    return [self = weak_from_this(), callback = std::move(callback)](auto result) {
      if (const auto alive = self.lock()) callback(std::move(result));
    };
  }

  /// The same for a step that can be refused: a refusal finishes the message, and a value goes to `next`.
  template <class Next>
  auto then(Next next) {
    return while_open([this, next = std::move(next)](auto result) {
      result ? next(std::move(*result)) : finish(refuse(result.error()));
    });
  }

  Service& service_;
  Peer& peer_;

 private:
  struct Waiting {
    protocol::Incoming incoming;
    loop::Instant arrived;
  };

  void start(Waiting waiting);
  void reply(std::optional<std::int64_t> id, const Expected<>& outcome);

  Allowance allowance_;
  std::vector<Waiting> backlog_;
  std::optional<std::int64_t> current_id_;
  bool busy_ = false;
  bool draining_ = false;
};

/// The session for `/ws/rooms/ROOM` or `/ws/lobby`. `host` is the request's Host header.
std::shared_ptr<Session> open_room_session(Service& service, Peer& peer, std::string_view room,
                                           std::string host);
std::shared_ptr<Session> open_lobby_session(Service& service, Peer& peer);

}  // namespace gomoku::service
