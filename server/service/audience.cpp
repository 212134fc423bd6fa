#include "service/audience.h"

#include <algorithm>
#include <utility>

namespace gomoku::service {
namespace {

constexpr std::size_t kMostNamed = 30;

}  // namespace

using room::Millis;
using room::PlayerId;
using room::Seat;

Millis elapsed(loop::Instant earlier, loop::Instant later) {
  return std::max(std::chrono::floor<Millis>(later - earlier), Millis{});
}

Audience::Audience(loop::Loop& loop, const PlayClock& clock, const room::Room& room)
    : clock_(clock), room_(room), presence_(loop, Millis(1000), [this] { tell_presence(); }) {
  follow_room();
}

void Audience::add(Member& member, std::string_view state) {
  if (members_.empty()) watched_since_ = clock_.now();
  member.index = members_.size();
  members_.push_back(&member);
  member.seat = room_.seat_of(member.player());
  if (member.seat) ++seats_[*member.seat].sockets;
  member.peer.send(protocol::encode_joined(member.seat));
  member.peer.send(state);
  if (review_leader_ != nullptr) member.peer.send(review_);
  presence_.request();
}

void Audience::remove(Member& member) {
  members_.back()->index = member.index;
  members_[member.index] = members_.back();
  members_.pop_back();
  if (member.seat && --seats_[*member.seat].sockets == 0) seats_[*member.seat].left_at = clock_.now();
  if (review_leader_ == &member) end_review();
  presence_.request();
}

void Audience::broadcast(std::string_view message) const {
  for (const Member* member : members_) member->peer.send(message);
}

void Audience::follow_room() {
  bool changed = false;
  for (const Seat seat : game::kSeats) {
    const PlayerId driver = room_.seats[seat] ? room_.seats[seat]->driver : PlayerId::nobody;
    if (driver != seats_[seat].driver) {
      seats_[seat] = {.driver = driver, .left_at = clock_.now()};
      changed = true;
    }
    seats_[seat].sockets = 0;
  }
  for (Member* member : members_) {
    if (room_.has_removed(member->player())) member->peer.close(CloseCode::removed, "the host removed you");
    const auto seat = room_.seat_of(member->player());
    if (seat != member->seat) member->peer.send(protocol::encode_joined(seat));
    member->seat = seat;
    if (seat) ++seats_[*seat].sockets;
  }
  if (review_leader_ != nullptr && room_.round.status != room::Status::ended) end_review();
  if (changed && !members_.empty()) presence_.request();
}

void Audience::follow_change(const store::PlayerChange& change) {
  for (Member* member : members_) {
    if (member->player() != change.id) continue;
    if (std::exchange(member->visitor->person.name, change.name) != change.name) presence_.request();
    if (std::ranges::count(change.digests, member->visitor->digest) == 0) {
      member->peer.close(CloseCode::signed_out, "the token no longer works");
    }
  }
}

Expected<> Audience::chat(const Member& sender, const protocol::Chat& chat) const {
  if (!sender.visitor) return refuse(Code::unauthorized, "join with a token to chat");
  if (!room_.chat_open) return refuse(Code::chat_closed, "the host has closed the chat");
  const bool spectators_only = !sender.seat && room_.is_playing() && room_.is_rated();
  const auto is_player = [&](const Member& member) {
    // A player whose seat has moved to another phone may still be reading this one.
    return member.seat || room_.seats[Seat::first]->player == member.player() ||
           room_.seats[Seat::second]->player == member.player();
  };
  const std::string message = protocol::encode_chat(sender.visitor->person, sender.seat, chat);
  for (const Member* member : members_) {
    if (!spectators_only || !is_player(*member)) member->peer.send(message);
  }
  return {};
}

Expected<> Audience::review(const Member& sender, const protocol::Review& review) {
  const bool is_host = sender.player() == room_.host;
  if (!sender.seat && !is_host)
    return refuse(Code::not_seated, "only a player or the host can lead a review");
  if (room_.round.status != room::Status::ended)
    return refuse(Code::not_allowed, "a review follows a finished game");
  if (review_leader_ != nullptr && review_leader_->player() != sender.player() && !is_host) {
    return refuse(Code::not_allowed, "someone else is leading the review");
  }
  if (review.stop) {
    if (review_leader_ != nullptr) end_review();
    return {};
  }
  rules::Board board = game::Game(room_.round.game.terms(), Seat::first).board();
  for (const rules::Point at : review.moves) {
    if (at == rules::kPass) continue;
    if (!board.contains(at)) return refuse(Code::off_board, to_string(at) + " is off the board");
    if (!board.is_empty(at)) return refuse(Code::occupied, to_string(at) + " already holds a stone");
    board.place(at, rules::Color::black);
  }
  for (const protocol::Mark& mark : review.marks) {
    if (!board.contains(mark.at)) return refuse(Code::off_board, to_string(mark.at) + " is off the board");
  }
  review_leader_ = &sender;
  review_ = protocol::encode_review(sender.visitor->person, review);
  broadcast(review_);
  return {};
}

void Audience::end_review() {
  review_leader_ = nullptr;
  review_.clear();
  broadcast(protocol::encode_review(std::nullopt, {}));
}

const Member* Audience::find(PlayerId player) const {
  const auto found = std::ranges::find(members_, player, &Member::player);
  return found == members_.end() ? nullptr : *found;
}

int Audience::spectators() const {
  return static_cast<int>(members_.size()) - seats_[Seat::first].sockets - seats_[Seat::second].sockets;
}

room::PerSeat<std::optional<Millis>> Audience::away(loop::Instant now) const {
  room::PerSeat<std::optional<Millis>> away;
  for (const Seat seat : game::kSeats) {
    const Attendance& attendance = seats_[seat];
    if (attendance.driver != PlayerId::nobody && attendance.sockets == 0)
      away[seat] = elapsed(attendance.left_at, now);
  }
  return away;
}

std::optional<Millis> Audience::watched_for(loop::Instant now) const {
  return members_.empty() ? std::nullopt : std::optional(elapsed(watched_since_, now));
}

void Audience::tell_presence() const {
  std::vector<protocol::Person> watching;
  for (const Member* member : members_) {
    if (watching.size() == kMostNamed) break;
    if (member->seat || !member->visitor) continue;
    if (std::ranges::count(watching, member->player(), &protocol::Person::id) == 0) {
      watching.push_back(member->visitor->person);
    }
  }
  broadcast(protocol::encode_presence(away(clock_.now()), spectators(), watching));
}

}  // namespace gomoku::service
