// What can be asked of a room, and the facts from outside that its answer may depend on.
#pragma once

#include <string>
#include <variant>

#include "room/room.h"

namespace gomoku::room {

struct Act {
  Seq seen{};
  game::Action action;
  /// The time that the player's own device measured.
  std::optional<Millis> thought;
};
struct Resign {};
struct Claim {};
struct Offer {
  Proposal what{};
};
struct Answer {
  Proposal what{};
  bool accept = false;
};
struct AskHint {};
struct Sit {};
struct Leave {};
struct OpenTransfer {
  std::string digest;
};
struct RedeemTransfer {
  std::string digest;
};
struct AddBot {
  Bot bot;
};
struct GiveSeat {
  Seat seat{};
  PlayerId player{};
};
struct Remove {
  PlayerId player{};
};
struct SetChat {
  bool open = false;
};
/// Does whatever the passing of time calls for; see `time_to_next_chore`.
struct Tick {};
/// Stores the running clock, before a shutdown.
struct SaveClock {};
struct AnnounceRename {};

using Request =
    std::variant<Act, Resign, Claim, Offer, Answer, AskHint, Sit, Leave, OpenTransfer, RedeemTransfer, AddBot,
                 GiveSeat, Remove, SetChat, Tick, SaveClock, AnnounceRename>;

struct Command {
  /// Nobody for a bot, an anonymous spectator or the server itself.
  PlayerId player{};
  Request request;
  /// Set when a bot speaks for this seat.
  std::optional<Seat> bot_seat;
};

/// The world when a command arrived.
struct Moment {
  std::int64_t wall_ms = 0;
  /// How long the current turn has lasted.
  Millis turn_length{};
  /// The part of that which no `Charged` has recorded.
  Millis uncharged{};
  /// How long the seats and the game's status have been as they are.
  Millis unchanged_for{};
  /// How long each seat's player has been absent; nothing for one who is present, and for bots.
  PerSeat<std::optional<Millis>> away;
  /// How long somebody has been connected; nothing if nobody is.
  std::optional<Millis> watched_for;
  std::uint64_t random = 0;
};

}  // namespace gomoku::room
