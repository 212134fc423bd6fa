// The parts of `decide`, one function a request, and the steps that they share. Private to this folder.
#pragma once

#include "room/decide.h"

namespace gomoku::room {

/// One command under consideration.
struct Case {
  const Room& room;
  const Moment& now;
  PlayerId player;
  /// The seat that the sender acts for.
  std::optional<Seat> seat;
  bool from_bot = false;
};

// In play.cpp.
Decision rule_on(const Case& at, const Act& act);
Decision rule_on(const Case& at, const Resign& resign);
Decision rule_on(const Case& at, const Claim& claim);
Decision rule_on(const Case& at, const Offer& offer);
Decision rule_on(const Case& at, const Answer& answer);
Decision rule_on(const Case& at, const AskHint& hint);

// In seating.cpp.
Decision rule_on(const Case& at, const Sit& sit);
Decision rule_on(const Case& at, const Leave& leave);
Decision rule_on(const Case& at, const OpenTransfer& open);
Decision rule_on(const Case& at, const RedeemTransfer& redeem);
Decision rule_on(const Case& at, const AddBot& add);
Decision rule_on(const Case& at, const GiveSeat& give);
Decision rule_on(const Case& at, const Remove& remove);
Decision rule_on(const Case& at, const SetChat& set);
Decision rule_on(const Case& at, const AnnounceRename& announce);

// In chores.cpp.
Decision rule_on(const Case& at, const Tick& tick);
Decision rule_on(const Case& at, const SaveClock& save);

/// Charges `time` to the running clock, or all that it has left. Empty if no clock runs.
Events charge(const Room& room, Millis time);

/// Stops the clock and ends the game: lost by `loser`, or drawn.
Events finish(const Case& at, std::optional<Seat> loser, game::Reason reason);

/// A fresh board on which the other seat starts.
Prepared next_board(const Case& at);

Events rematch(const Case& at);

/// Seats a player or a bot while no game is being played, and starts one if that fills the table.
Events take_seat(const Case& at, const Seated& seated);

}  // namespace gomoku::room
