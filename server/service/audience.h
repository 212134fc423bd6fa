// The people in one room, on this node and on others, and what passes between them outside its log:
// presence, chat and a shared review.
#pragma once

#include <optional>
#include <vector>

#include "loop/loop.h"
#include "protocol/notices.h"
#include "service/play_clock.h"
#include "service/shared_review.h"
#include "store/players.h"

namespace gomoku::service {

class Audience {
 public:
  /// `changed` is called when `presence` may give something new.
  Audience(loop::Loop& loop, const PlayClock& clock, const room::Room& room, loop::Task changed);

  /// Tells the newcomer their seat, `state` and any review.
  void add(Member& member, std::string_view state);
  void remove(Member& member);
  void broadcast(std::string_view message) const;

  /// Call after the room's seats or removals change, and before the `state` that shows it.
  void follow_room();
  void follow_change(const store::PlayerChange& change);
  void follow_other_nodes(std::vector<store::Presence> elsewhere);
  store::Presence presence(store::NodeId node) const;

  void pass_on_chat(std::string_view message, bool spectators_only) const;
  Expected<> review(const Member& sender, const protocol::Review& review);

  /// On this node.
  const std::vector<Member*>& members() const { return members_; }
  int spectators_here() const;
  std::optional<room::Millis> watched_for(loop::Instant now) const;

  /// On any node.
  std::optional<room::Person> find(room::PlayerId player) const;
  int spectators() const;
  room::PerSeat<std::optional<room::Millis>> away(loop::Instant now) const;

 private:
  struct Attendance {
    room::PlayerId driver{};
    int sockets = 0;
    bool is_elsewhere = false;
    loop::Instant left_at;
  };

  const room::Person* find_elsewhere(room::PlayerId player) const;
  std::vector<room::Person> watching_here() const;
  void note_change();
  void settle_review();
  void tell_presence() const;

  const PlayClock& clock_;
  const room::Room& room_;
  std::vector<Member*> members_;
  /// The members' peers again, which spares a broadcast a cache miss for each.
  std::vector<Peer*> peers_;
  std::vector<store::Presence> elsewhere_;
  room::PerSeat<Attendance> seats_;
  loop::Instant watched_since_;
  SharedReview review_;
  loop::Task changed_;
  loop::Throttle presence_;
};

/// `later - earlier` in whole milliseconds, and never negative.
room::Millis elapsed(loop::Instant earlier, loop::Instant later);

}  // namespace gomoku::service
