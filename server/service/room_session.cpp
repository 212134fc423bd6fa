// A socket at /ws/rooms/ROOM.
#include "service/secrets.h"
#include "service/service.h"
#include "service/session.h"

namespace gomoku::service {
namespace {

constexpr std::size_t kTransferCodeBytes = 12;

class RoomSession final : public Session {
 public:
  RoomSession(Service& service, Peer& peer, std::optional<room::RoomCode> code, std::string host)
      : Session(service, peer), code_(code), host_(std::move(host)), member_{peer} {}

  ~RoomSession() override {
    if (joined_) room_->leave(member_);
  }

  bool is_settled() const override { return joined_; }

 private:
  void handle(protocol::Message message, loop::Instant arrived) override {
    arrived_ = arrived;
    const bool is_join = std::holds_alternative<protocol::Join>(message);
    if (is_join && joined_) return finish(refuse(Code::bad_message, "this socket has already joined"));
    if (!is_join && !joined_) return finish(refuse(Code::not_seated, "send join first"));
    const auto* request = std::get_if<room::Request>(&message);
    if (is_join || (request != nullptr && !std::holds_alternative<room::GiveSeat>(*request)))
      return dispatch(std::move(message));
    // The rest are answered from this node's copy of the room or its audience, which no append will check.
    room_->when_current(while_open([this, message = std::move(message)](const Expected<>& current) {
      current ? dispatch(message) : finish(current);
    }));
  }

  void dispatch(protocol::Message message) {
    std::visit([this](auto& body) { on(std::move(body)); }, message);
  }

  template <class Other>
  void on(const Other& /*message*/) {
    finish(refuse(Code::bad_message, "this message belongs on the lobby's socket"));
  }

  void on(protocol::Join join) {
    member_.visitor.reset();
    if (!join.token && (join.wants_seat || join.transfer)) {
      return finish(refuse(Code::unauthorized, "joining as a player needs a token"));
    }
    service_.rooms.find(code_, then([this, join = std::move(join)](std::shared_ptr<LiveRoom> room) {
                          room_ = std::move(room);
                          if (!join.token) return enter();
                          service_.authenticator.identify(*join.token, then([this, join](Identity who) {
                            member_.visitor = std::make_unique<Visitor>(
                                Visitor{{who.player.id, std::move(who.player.name)}, std::move(who.digest)});
                            claim_seat(join);
                          }));
                        }));
  }

  void claim_seat(const protocol::Join& join) {
    if (join.transfer) return submit(room::RedeemTransfer{digest_of(*join.transfer)}, [this] { enter(); });
    if (!join.wants_seat || room_->state().seat_of(member_.player())) return enter();
    room_->submit({{member_.player(), room::Sit{}},
                   while_open([this](const Expected<>& seated) {
                     // With no seat to be had, a player watches.
                     seated || seated.error().code == Code::not_allowed ? enter() : finish(seated);
                   }),
                   arrived_,
                   member_.visitor->person});
  }

  void enter() {
    const room::Room& state = room_->state();
    if (state.has_removed(member_.player()))
      return finish(refuse(Code::removed, "the host removed you from this room"));
    const bool belongs = state.seat_of(member_.player()) || state.host == member_.player();
    if (!belongs && service_.options.limits.reached(&Limits::spectators, room_->audience().spectators())) {
      return finish(refuse(Code::unavailable, "the room holds as many spectators as it may"));
    }
    joined_ = true;
    room_->enter(member_);
    finish();
  }

  void on(room::Request request) {
    if (std::holds_alternative<room::AskHint>(request)) return ask_hint();
    room::Person sitter;
    if (std::holds_alternative<room::Sit>(request) && member_.visitor) sitter = member_.visitor->person;
    if (const auto* give = std::get_if<room::GiveSeat>(&request); give != nullptr && is_host()) {
      auto found = room_->audience().find(give->player);
      if (!found) return finish(refuse(Code::not_allowed, "that player is not in the room"));
      sitter = std::move(*found);
    }
    submit(
        std::move(request), [this] { finish(); }, std::move(sitter));
  }

  void ask_hint() {
    if (auto allowed = service_.hint_rate.take(text_of(member_.player())); !allowed) return finish(allowed);
    // Before the hint is counted as used.
    if (service_.search_pool.is_full())
      return finish(refuse(Code::unavailable, "too many searches are waiting"));
    submit(room::AskHint{}, [this] {
      const room::Room& state = room_->state();
      hint_ = service_.adviser.hint(
          state.round.game, state.seq, [this, position = state.position_seq](const std::string& hint) {
            if (room_->state().position_seq == position && room_->state().is_playing()) peer_.send(hint);
          });
      hint_ ? finish() : finish(refuse(Code::unavailable, "too many searches are waiting"));
    });
  }

  void on(protocol::AskThreats /*message*/) {
    const room::Room& state = room_->state();
    if (!member_.seat) return finish(refuse(Code::not_seated, "only a seated player can do this"));
    if (!state.settings.grants(*member_.seat, &room::Handicap::warnings)) {
      return finish(refuse(Code::not_allowed, "this room gives your seat no warnings"));
    }
    peer_.send(protocol::encode_threats(
        state.seq, engine::find_threats(state.round.game.board(), state.settings.terms.rule)));
    finish();
  }

  void on(protocol::AskTransfer /*message*/) {
    const std::string secret = new_secret(kTransferCodeBytes);
    submit(room::OpenTransfer{digest_of(secret)}, [this, secret] {
      // After the #, the code stays out of requests and so out of any proxy's log.
      const std::string url =
          Site::room_url(service_.site.urls_for(host_).front(), *code_) + "#seat=" + secret;
      peer_.send(protocol::encode_transfer(secret, url));
      finish();
    });
  }

  void on(const protocol::Chat& chat) {
    const auto allowed = member_.visitor ? service_.chat_rate.take(text_of(member_.player())) : Expected<>();
    finish(allowed ? room_->chat(member_, chat) : allowed);
  }

  void on(const protocol::Review& review) { finish(room_->audience().review(member_, review)); }

  /// Sends a request to the room as this player, and goes on with `next` if it is granted.
  template <class Next>
  void submit(room::Request request, Next next, room::Person sitter = {}) {
    room_->submit({{member_.player(), std::move(request)},
                   while_open([this, next = std::move(next)](const Expected<>& outcome) {
                     outcome ? next() : finish(outcome);
                   }),
                   arrived_,
                   std::move(sitter)});
  }

  bool is_host() const { return member_.player() == room_->state().host; }

  std::optional<room::RoomCode> code_;
  std::string host_;
  std::shared_ptr<LiveRoom> room_;
  Member member_;
  bool joined_ = false;
  loop::Instant arrived_;
  bots::Ticket hint_;
};

}  // namespace

std::shared_ptr<Session> open_room_session(Service& service, Peer& peer, std::string_view room,
                                           std::string host) {
  return std::make_shared<RoomSession>(service, peer, room::parse_id<room::RoomCode>(room), std::move(host));
}

}  // namespace gomoku::service
