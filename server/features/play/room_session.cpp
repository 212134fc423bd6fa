#include "features/play/room_session.h"

#include <list>

#include "base/secrets.h"
#include "features/blocks/sql.h"
#include "features/play/hints.h"
#include "live/players_rooms.h"

namespace gomoku::play {
namespace {

constexpr std::size_t kTransferCodeBytes = 12;

auto searches_are_full() { return refuse(Code::unavailable, "too many searches are waiting"); }

/// A moved seat keeps its owner's name and marks, so one of the two would pass for the other.
auto engines_keep_their_seats() {
  return refuse({.code = Code::not_allowed,
                 .message = "a seat cannot be moved to or from an engine",
                 .fault = "no_engines"});
}

/// Whether granting it could start a game for the sender.
bool may_start_game(const room::Request& request) {
  const auto* offer = std::get_if<room::Offer>(&request);
  const auto* answer = std::get_if<room::Answer>(&request);
  return std::holds_alternative<room::Sit>(request) ||
         (offer != nullptr && offer->what == room::Proposal::rematch) ||
         (answer != nullptr && answer->what == room::Proposal::rematch && answer->accept);
}

/// As one text, since labels side by side can spell a word.
std::string labels_in(const protocol::Review& review) {
  std::string labels;
  for (const protocol::Mark& mark : review.marks) {
    if (!mark.text.empty()) labels.append(mark.text) += ' ';
  }
  return labels;
}

class RoomSession final : public api::Session {
 public:
  RoomSession(SessionResources& resources, const api::Call& call, Peer& peer)
      : Session(call.context, peer, call.request.address),
        resources_(resources),
        code_(call.subject),
        host_(call.request.host),
        member_{peer} {}

  ~RoomSession() override {
    if (joined_) room_->leave(member_);
  }

  bool is_settled() const override { return joined_; }

 private:
  struct WaitingLine {
    protocol::Chat chat;
    Callback<> reply;
  };

  loop::Instant now() const override { return resources_.rooms.clock().now(); }

  void handle(protocol::Message message, loop::Instant arrived) override {
    if (const auto* other = std::get_if<protocol::Other>(&message))
      return finish(refuse(api::unknown_type(*other)));
    if (auto* join = std::get_if<protocol::Join>(&message)) return enter(std::move(*join)).start(finisher());
    if (!joined_) return finish(refuse(Code::not_seated, "send join first"));
    if (auto* chat = std::get_if<protocol::Chat>(&message)) {
      if (resources_.text_check.is_on()) return finish(queue_line(std::move(*chat)));
      return say(std::move(*chat)).start(finisher());
    }
    auto* request = std::get_if<room::Request>(&message);
    if (request == nullptr) return answer_aside(std::move(message)).start(finisher());
    if (const auto* give = std::get_if<room::GiveSeat>(request)) return give_seat(*give).start(finisher());
    if (const auto* remove = std::get_if<room::Remove>(request))
      return remove_player(*remove).start(finisher());
    if (std::holds_alternative<room::AskHint>(*request)) return ask_hint().start(finisher());
    if (std::holds_alternative<room::AddBot>(*request)) {
      if (auto open = resources_.rooms.check_not_draining(); !open) return finish(open);
    }
    if (may_start_game(*request)) return ask_to_play(std::move(*request)).start(finisher());
    // The rest, moves among them, go straight to the referee.
    room_->submit({{actor(), std::move(*request)}, finisher(), arrived});
  }

  Async<> enter(protocol::Join join) {
    if (joined_) co_return refuse(Code::bad_message, "this socket has already joined");
    if (!join.token && (join.wants_seat || join.transfer))
      co_return refuse(Code::unauthorized, "joining as a player needs a token");
    member_.visitor.reset();
    room_ = co_await resources_.finder.find(code_, address(), join.token);
    if (join.token) {
      const players::Identity who = co_await resources_.authenticator.identify(*join.token, address());
      member_.visitor = std::make_unique<live::Visitor>(
          live::Visitor{who.player.person(), resources_.changes.watch(who, peer())});
      if (join.transfer) {
        if (who.player.is_engine) co_return engines_keep_their_seats();
        co_await check_not_blocked(who.player.id);
        const room::Request redeem = room::RedeemTransfer{digest_of(*join.transfer)};
        co_await room_->ask(actor(), redeem);
      } else if (join.wants_seat) {
        co_await seek_seat(who.player.is_guest());
      }
    }
    co_await check_welcome();
    joined_ = true;
    room_->enter(member_);
    // The game that was waiting for this player has started by the time that they are answered.
    if (member_.seat && room_->is_ready_to_start())
      co_await attempt(room_->ask(room::Actor::server(), room::Tick{}));
    co_return {};
  }

  Async<> seek_seat(bool is_guest) {
    const room::Room& state = room_->state();
    if (state.seat_of(member_.player())) co_return {};
    // A guest's old phone reconnects by itself, perhaps a moment before the new one, and must not snatch the
    // seat.
    const auto moved = state.seat_owned_by(member_.player());
    if (moved && is_guest && room_->audience().away(now())[*moved] < state.settings.grace) co_return {};
    const room::Request sit = room::Sit{};
    const Expected<> seated = co_await attempt(ask_to_play(sit));
    // With no seat to be had, a player watches.
    if (!seated && (seated.error().code == Code::not_allowed || seated.error().fault == live::kDraining))
      co_return {};
    co_return seated;
  }

  Expected<> check_welcome() const {
    const room::Room& state = room_->state();
    if (state.has_removed(member_.player()))
      return refuse(Code::removed, "the host removed you from this room");
    if (state.involves(member_.player()) ||
        !context_.limits.reached(&Limits::spectators, room_->audience().spectators())) {
      return {};
    }
    return refuse(Code::unavailable, "the room holds as many spectators as it may");
  }

  Async<> ask_to_play(room::Request request) {
    const room::Room& state = room_->state();
    const auto seat = state.any_seat_of(member_.player());
    const bool keeps_seat = seat && std::holds_alternative<room::Sit>(request);
    const room::PlayerId player = seat ? state.seats[*seat]->player : member_.player();
    if (!keeps_seat) co_await resources_.rooms.check_not_draining();
    if (member_.visitor && !keeps_seat && (!state.settings.engines || player != member_.player()))
      co_await check_is_person(member_.player());
    if (state.settings.rated && member_.visitor && !keeps_seat)
      co_await resources_.rated_play.check(player, address());
    if (member_.visitor && !keeps_seat) co_await check_not_blocked(player);
    const room::Person sitter = member_.visitor ? member_.visitor->person : room::Person();
    co_await room_->ask(actor(), std::move(request), sitter);
    co_return {};
  }

  /// Goes by the player as they are now: a guest may have become an engine since their socket opened.
  Async<> check_is_person(room::PlayerId player) const {
    return resources_.store.read_for(address(), players::check_is_person, player);
  }

  /// The refusal does not say that there is a block.
  Async<> check_not_blocked(room::PlayerId player) {
    const room::Room& state = room_->state();
    std::vector<room::PlayerId> others{state.host};
    for (const auto& occupant : state.seats.values) {
      if (occupant && occupant->player != state.host) others.push_back(occupant->player);
    }
    std::erase(others, room::PlayerId::nobody);
    std::erase(others, player);
    for (const room::PlayerId other : others) {
      const bool is_blocked =
          co_await resources_.store.read_for(address(), blocks::has_blocked, other, player);
      if (is_blocked) co_return refuse(Code::not_allowed, "this room's seats are reserved");
    }
    co_return {};
  }

  Async<> give_seat(room::GiveSeat give) {
    co_await resources_.rooms.check_not_draining();
    co_await room_->make_current();
    room::Person sitter;
    if (room_->state().is_host(member_.player())) {
      const auto found = room_->audience().find(give.player);
      if (!found) co_return refuse(Code::not_allowed, "that player is not in the room");
      sitter = *found;
      if (!room_->state().settings.engines) co_await check_is_person(give.player);
      if (room_->state().settings.rated) co_await resources_.rated_play.check(give.player, address());
    }
    const room::Request request = give;
    co_await room_->ask(actor(), request, sitter);
    co_return {};
  }

  Async<> remove_player(room::Remove remove) {
    co_await room_->make_current();
    // A deleted player may still hold a seat.
    if (room_->state().is_host(member_.player()) && !room_->state().any_seat_of(remove.player))
      co_await resources_.store.read_for(address(), players::known_player, text_of(remove.player));
    const room::Request request = remove;
    co_await room_->ask(actor(), request);
    co_return {};
  }

  Async<> ask_hint() {
    co_await resources_.hints.take(text_of(member_.player()));
    // Before the hint is counted as used.
    co_await check_may_be_helped();
    if (!resources_.bots.pool.has_room_for(address())) co_return searches_are_full();
    co_await room_->ask(actor(), room::AskHint{});
    const room::Room& state = room_->state();
    hint_ = search_hint(resources_.bots, state.round.game, state.seq, address(),
                        [this, position = state.position_seq](const std::string& hint) {
                          if (room_->state().position_seq == position && room_->state().is_playing())
                            peer().send(hint);
                        });
    if (!hint_) co_return searches_are_full();
    co_return {};
  }

  /// A check can take seconds, which must not come off the sender's clock. So lines wait only for each other.
  Expected<> queue_line(protocol::Chat chat) {
    if (std::ssize(lines_) >= context_.limits.socket_queue)
      return refuse(Code::rate_limited, "too many chat lines are waiting to be checked");
    lines_.push_back({std::move(chat), defer_reply()});
    if (lines_.size() == 1) say_first_line();
    return {};
  }

  void say_first_line() {
    say(lines_.front().chat).start([this](const Expected<>& outcome) {
      lines_.front().reply(outcome);
      lines_.pop_front();
      if (!lines_.empty()) say_first_line();
    });
  }

  // NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine outlives its caller's arguments.
  Async<> say(protocol::Chat chat) {
    co_await room_->make_current();
    if (member_.visitor) co_await resources_.chats.take(text_of(member_.player()));
    co_await check_not_muted();
    if (member_.visitor && !chat.phrase && room_->state().chat_open)
      co_await resources_.text_check.check_from(member_.player(), UserText::Kind::chat, chat.text, address());
    const Expected<> said = co_await attempt(room_->chat(member_, chat, address()));
    if (!said && said.error().code == Code::rate_limited)
      resources_.chats.give_back(text_of(member_.player()));
    co_return said;
  }

  Async<> check_not_muted() {
    if (member_.visitor) co_await resources_.mutes.check(member_.player(), address());
    // A seat speaks under its owner's name.
    const room::PlayerId owner =
        member_.seat ? room_->state().seats[*member_.seat]->player : member_.player();
    if (owner != member_.player()) co_await resources_.mutes.check(owner, address());
    co_return {};
  }

  /// These are answered from this node's copy of the room, which no append will check.
  Async<> answer_aside(protocol::Message message) {
    co_await room_->make_current();
    if (const auto* review = std::get_if<protocol::Review>(&message)) {
      if (const std::string labels = labels_in(*review); !labels.empty() || !review->comment.empty()) {
        co_await check_not_muted();
        co_await resources_.text_check.screen(review->comment);
        co_await resources_.text_check.screen(labels);
      }
      co_return room_->review(member_, *review);
    }
    if (const auto* answer = std::get_if<protocol::Try>(&message))
      co_return room_->audience().take_try(member_, *answer);
    if (std::holds_alternative<protocol::AskThreats>(message)) {
      co_await check_may_be_helped();
      co_return tell_threats();
    }
    co_await open_transfer();
    co_return {};
  }

  Async<> check_may_be_helped() const {
    return resources_.store.read_for(address(), live::check_may_be_helped, member_.player());
  }

  Expected<> tell_threats() const {
    const room::Room& state = room_->state();
    if (!member_.seat) return refuse(Code::not_seated, "only a seated player can do this");
    if (!state.settings.grants(*member_.seat, &room::Handicap::warnings))
      return refuse(Code::not_allowed, "this room gives your seat no warnings");
    peer().send(protocol::encode_threats(
        state.seq, engine::find_threats(state.round.game.board(), state.settings.terms.rule)));
    return {};
  }

  Async<> open_transfer() {
    if (member_.visitor && member_.visitor->person.is_engine) co_return engines_keep_their_seats();
    const std::string secret = new_secret(kTransferCodeBytes);
    const room::Request open = room::OpenTransfer{digest_of(secret)};
    co_await room_->ask(actor(), open);
    // After the #, the code stays out of requests and so out of any proxy's log.
    const std::string url =
        api::Site::room_url(resources_.site.urls_for(host_).front(), room_->code()) + "#seat=" + secret;
    const QrCodes::Rows qr = co_await resources_.qr_codes.draw(address(), url);
    peer().send(protocol::encode_transfer(secret, url, qr));
    co_return {};
  }

  room::Actor actor() const { return room::Actor::player(member_.player()); }

  SessionResources& resources_;
  // As the request that opened the socket had them.
  const std::string code_;
  const std::string host_;
  live::RoomPointer room_;
  live::Member member_;
  bool joined_ = false;
  bots::Ticket hint_;
  /// The first is being checked.
  std::list<WaitingLine> lines_;
};

}  // namespace

std::shared_ptr<api::Session> open_room_session(SessionResources& resources, const api::Call& call,
                                                Peer& peer) {
  return std::make_shared<RoomSession>(resources, call, peer);
}

}  // namespace gomoku::play
