// The referee: a pure function from a command to events or a refusal.
#pragma once

#include "room/command.h"
#include "room/error.h"

namespace gomoku::room {

/// The most of a move's time that may be put down to the network.
inline constexpr Millis kMaxLag{300};
inline constexpr Millis kTransferLifetime{120'000};

/// No events means that there was nothing to do.
using Decision = Expected<Events>;

Decision decide(const Room& room, const Command& command, const Moment& now);

/// The first events of a room. `settings` must have no fault. A `guest` holds the second seat at once.
Events open_room(const Settings& settings, PlayerId host, std::optional<PlayerId> guest, const Moment& now);

/// How long until a `Tick` will have something to do, if nothing else happens; zero if it has now.
std::optional<Millis> time_to_next_chore(const Room& room, const Moment& now);

/// What `seat`'s clock shows; never negative.
Millis time_left(const Room& room, Seat seat, Millis uncharged);

}  // namespace gomoku::room
