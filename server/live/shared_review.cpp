#include "live/shared_review.h"

#include <algorithm>

#include "protocol/side_messages.h"

namespace gomoku::live {
namespace {

constexpr std::int64_t kHostsLead = 1000;

Expected<> check_points(const game::Terms& terms, const protocol::Review& review) {
  rules::Board board = game::Game(terms, room::Seat::first).board();
  for (const rules::Point at : review.moves) {
    if (at == rules::kPass) continue;
    if (!board.contains(at)) return refuse(Code::off_board, to_string(at) + " is off the board");
    if (!board.is_empty(at)) return refuse(Code::occupied, to_string(at) + " already holds a stone");
    board.place(at, rules::Color::black);
  }
  for (const protocol::Mark& mark : review.marks) {
    if (!board.contains(mark.at)) return refuse(Code::off_board, to_string(mark.at) + " is off the board");
  }
  return {};
}

}  // namespace

Expected<> SharedReview::lead(const Member& sender, const protocol::Review& review) {
  const bool is_host = room_.is_host(sender.player());
  if (!sender.seat && !is_host)
    return refuse(Code::not_seated, "only a player or the host can lead a review");
  if (room_.round.status != room::Status::ended)
    return refuse(Code::not_allowed, "a review follows a finished game");
  if (!shown_.message.empty() && shown_.leader != sender.player() && !is_host) {
    return refuse(Code::not_allowed, "someone else is leading the review");
  }
  // Two nodes may each take a turn before hearing of the other's. The host's is then the later.
  const std::int64_t turn = shown_.turn + (is_host ? kHostsLead : 1);
  if (review.stop) {
    own_ = {turn};
    leader_ = nullptr;
    return {};
  }
  return check_points(room_.round.game.terms(), review).map([&] {
    own_ = {turn, sender.player(), protocol::encode_review(sender.visitor->person, review)};
    leader_ = &sender;
  });
}

void SharedReview::withdraw(const Member& member) {
  if (leader_ != &member) return;
  own_ = {shown_.turn + 1};
  leader_ = nullptr;
}

std::optional<std::string> SharedReview::settle(std::span<const cluster::Presence> elsewhere) {
  cluster::Review latest;
  if (room_.round.status == room::Status::ended) {
    latest = own_;
    for (const cluster::Presence& part : elsewhere) latest = std::max(latest, part.review);
  }
  if (latest != own_) {
    own_ = {};
    leader_ = nullptr;
  }
  const bool has_changed = latest != shown_ && !(latest.message.empty() && shown_.message.empty());
  shown_ = std::move(latest);
  if (!has_changed) return std::nullopt;
  return shown_.message.empty() ? protocol::encode_review(std::nullopt, {}) : shown_.message;
}

}  // namespace gomoku::live
