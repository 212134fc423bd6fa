// The sockets in one room, and what passes between them unstored: presence, chat and a shared review.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "loop/loop.h"
#include "protocol/notices.h"
#include "service/peer.h"
#include "service/play_clock.h"
#include "store/players.h"

namespace gomoku::service {

struct Visitor {
  protocol::Person person;
  /// Of the token that they joined with.
  std::string digest;
};

/// One joined socket. Its session owns it.
struct Member {
  Peer& peer;
  /// Null for an anonymous spectator.
  std::unique_ptr<Visitor> visitor;
  std::optional<room::Seat> seat;
  /// Its place in the audience.
  std::size_t index = 0;

  room::PlayerId player() const { return visitor ? visitor->person.id : room::PlayerId::nobody; }
};

class Audience {
 public:
  Audience(loop::Loop& loop, const PlayClock& clock, const room::Room& room);

  /// Tells the newcomer their seat, `state` and any review.
  void add(Member& member, std::string_view state);
  void remove(Member& member);
  void broadcast(std::string_view message) const;

  /// Call after the room's seats or removals change, and before the `state` that shows it.
  void follow_room();
  void follow_change(const store::PlayerChange& change);

  Expected<> chat(const Member& sender, const protocol::Chat& chat) const;
  Expected<> review(const Member& sender, const protocol::Review& review);

  const std::vector<Member*>& members() const { return members_; }
  const Member* find(room::PlayerId player) const;
  int spectators() const;
  room::PerSeat<std::optional<room::Millis>> away(loop::Instant now) const;
  std::optional<room::Millis> watched_for(loop::Instant now) const;

 private:
  struct Attendance {
    room::PlayerId driver{};
    int sockets = 0;
    loop::Instant left_at;
  };

  void tell_presence() const;
  void end_review();

  const PlayClock& clock_;
  const room::Room& room_;
  std::vector<Member*> members_;
  room::PerSeat<Attendance> seats_;
  loop::Instant watched_since_;
  const Member* review_leader_ = nullptr;
  std::string review_;
  loop::Throttle presence_;
};

/// `later - earlier` in whole milliseconds, and never negative.
room::Millis elapsed(loop::Instant earlier, loop::Instant later);

}  // namespace gomoku::service
