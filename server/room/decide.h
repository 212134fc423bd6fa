// The referee: a pure function from a command to events or a refusal.
#pragma once

#include "base/error.h"
#include "room/command.h"

namespace gomoku::room {

/// The most of a move's time that may be put down to the network.
inline constexpr Millis kMaxLag{300};
inline constexpr Millis kTransferLifetime{120'000};

inline constexpr std::size_t kMaxRemoved = 1000;
inline constexpr int kMaxOffersPerTurn = 3;
/// An offer outlasts its maker's last socket by this long: enough to reload a page.
inline constexpr Millis kOfferLapse{1500};

/// No events means that there was nothing to do.
using Decision = Expected<Events>;

Decision decide(const Room& room, const Command& command, const Moment& now);

struct NewRoom {
  /// They must have no fault.
  Settings settings;
  Origin origin;
  Policy policy;
  PlayerId host{};
  /// Who holds each seat from the start, if anybody. Two bots take precedence.
  PerSeat<PlayerId> players;
};

/// The first events of a room.
Events open_room(const NewRoom& plan, const Moment& now);

/// How long until a `Tick` will have something to do, if nothing else happens; zero if it has now.
std::optional<Millis> time_to_next_tick(const Room& room, const Moment& now);

/// How long until `claimant` may claim the game, if nothing else happens; zero if they may now.
std::optional<Millis> time_to_claim(const Room& room, Seat claimant, const Moment& now);

/// What `seat`'s clock shows; never negative.
Millis time_left(const Room& room, Seat seat, Millis uncharged);

}  // namespace gomoku::room
