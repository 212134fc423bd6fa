// Everything that can happen to a room. Its state is the sum of these.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "room/ids.h"
#include "room/settings.h"

namespace gomoku::room {

enum class Proposal : std::uint8_t { takeback, draw, rematch };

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
struct Acted {
  game::Action action;
};
struct Ended {
  game::Result result;
  std::int64_t wall_ms = 0;
};
struct Offered {
  Proposal what{};
  Seat by{};

  friend bool operator==(const Offered&, const Offered&) = default;
};
struct Declined {};
struct TookBack {
  int count = 0;
};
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

/// An event's index here is its tag in the store: add at the end, and never reorder or reshape.
using Event =
    std::variant<Opened, Prepared, Started, Seated, Vacated, Charged, Acted, Ended, Offered, Declined,
                 TookBack, HintUsed, StandInSet, TransferOpened, Transferred, Removed, ChatSet, Renamed>;
using Events = std::vector<Event>;

}  // namespace gomoku::room

template <>
inline constexpr std::array gomoku::kNames<gomoku::room::Proposal>{"takeback", "draw", "rematch"};
