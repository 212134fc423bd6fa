// Everything that can happen to a room. Its state is the sum of these.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "room/ids.h"
#include "room/policy.h"
#include "room/settings.h"

namespace gomoku::room {

BOOST_DEFINE_FIXED_ENUM_CLASS(Proposal, std::uint8_t, takeback, draw, rematch, pause)

/// The first event of a room.
struct Created {
  Settings settings;
  Origin origin;
  Policy policy;
  /// Nobody, if no player runs the room.
  PlayerId host{};
};
/// The first event of a casual room in format 1. It is read, and no longer written.
struct Opened {
  Settings settings;
  PlayerId host{};
};
/// A new, empty board that waits for `Started`.
struct Prepared {
  GameId id{};
  Seat black{};
};
struct Started {
  std::int64_t wall_ms = 0;
};
/// A player or a bot takes the seat, from whoever held it.
struct Seated {
  Seat seat{};
  PlayerId player{};
  std::optional<Bot> bot;
};
struct Vacated {
  Seat seat{};
};
/// Time taken from the running clock. Events hold durations and never instants, so neither a restart nor
/// a change of the system clock can cost a player time.
struct Charged {
  Millis time{};
};
struct Played {
  game::Action action;
  Millis took{};
};
/// An action in format 1, without its time. It is read, and no longer written.
struct Acted {
  game::Action action;
};
/// The end of a game that counts.
struct Ended {
  game::Result result;
  std::int64_t wall_ms = 0;
};
/// The end of a game that does not count.
struct Cancelled {
  game::Result result;
  std::int64_t wall_ms = 0;
};
struct Offered {
  Proposal what{};
  Seat by{};

  friend bool operator==(const Offered&, const Offered&) = default;
};
struct Declined {};
/// The offer's maker has taken it back, or has gone.
struct Withdrawn {};
struct TookBack {
  int count = 0;
};
struct ClocksSet {
  Millis first{};
  Millis second{};
};
struct TimeAdded {
  Seat seat{};
  Millis time{};
};
struct PauseSet {
  bool paused = false;
};
struct Closed {};
struct HintUsed {
  Seat seat{};
};
struct StandInSet {
  Seat seat{};
  bool active = false;
};
struct TransferOpened {
  Seat seat{};
  /// The hash of the one-time code.
  std::string digest;
  std::int64_t expires_wall_ms = 0;

  friend bool operator==(const TransferOpened&, const TransferOpened&) = default;
};
struct Transferred {
  Seat seat{};
  PlayerId driver{};
};
struct Removed {
  PlayerId player{};
};
struct ChatSet {
  bool open = false;
};

/// A seated player has a new name. Names are not in the log, but the `state` that shows one needs its `seq`.
struct Renamed {};

BOOST_DESCRIBE_STRUCT(Created, (), (settings, origin, policy, host))
BOOST_DESCRIBE_STRUCT(Prepared, (), (id, black))
BOOST_DESCRIBE_STRUCT(Started, (), (wall_ms))
BOOST_DESCRIBE_STRUCT(Seated, (), (seat, player, bot))
BOOST_DESCRIBE_STRUCT(Vacated, (), (seat))
BOOST_DESCRIBE_STRUCT(Charged, (), (time))
BOOST_DESCRIBE_STRUCT(Played, (), (action, took))
BOOST_DESCRIBE_STRUCT(Acted, (), (action))
BOOST_DESCRIBE_STRUCT(Ended, (), (result, wall_ms))
BOOST_DESCRIBE_STRUCT(Cancelled, (), (result, wall_ms))
BOOST_DESCRIBE_STRUCT(Offered, (), (what, by))
BOOST_DESCRIBE_STRUCT(TookBack, (), (count))
BOOST_DESCRIBE_STRUCT(ClocksSet, (), (first, second))
BOOST_DESCRIBE_STRUCT(TimeAdded, (), (seat, time))
BOOST_DESCRIBE_STRUCT(PauseSet, (), (paused))
BOOST_DESCRIBE_STRUCT(HintUsed, (), (seat))
BOOST_DESCRIBE_STRUCT(StandInSet, (), (seat, active))
BOOST_DESCRIBE_STRUCT(TransferOpened, (), (seat, digest, expires_wall_ms))
BOOST_DESCRIBE_STRUCT(Transferred, (), (seat, driver))
BOOST_DESCRIBE_STRUCT(Removed, (), (player))
BOOST_DESCRIBE_STRUCT(ChatSet, (), (open))

/// An event's index here is its tag in the store: add at the end, and never reorder or reshape.
using Event =
    std::variant<Opened, Prepared, Started, Seated, Vacated, Charged, Acted, Ended, Offered, Declined,
                 TookBack, HintUsed, StandInSet, TransferOpened, Transferred, Removed, ChatSet, Renamed,
                 Created, Played, Cancelled, Withdrawn, ClocksSet, TimeAdded, PauseSet, Closed>;
using Events = std::vector<Event>;

template <class... Kinds>
bool is_one_of(const Event& event) {
  return (std::holds_alternative<Kinds>(event) || ...);
}

/// Whether the event places a stone or passes.
bool is_move(const Event& event);
inline bool ends_game(const Event& event) { return is_one_of<Ended, Cancelled>(event); }
/// Whether the seat to act starts thinking afresh.
inline bool starts_turn(const Event& event) {
  return is_one_of<Played, Acted, TookBack, Started, PauseSet>(event);
}
/// Whether the event changes who sits at the table, or whether they are playing.
inline bool changes_table(const Event& event) {
  return is_one_of<Seated, Vacated, Started, Ended, Cancelled, PauseSet, Closed>(event);
}

}  // namespace gomoku::room
