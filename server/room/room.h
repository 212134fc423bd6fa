// A room's whole stored state, and how an event changes it. Players appear by id alone: their names live
// in one place, so that a rename or a deletion reaches everywhere.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "room/event.h"

namespace gomoku::room {

template <class T>
struct PerSeat {
  std::array<T, 2> values{};

  T& operator[](Seat seat) { return values[index_of(seat)]; }
  const T& operator[](Seat seat) const { return values[index_of(seat)]; }

  friend bool operator==(const PerSeat&, const PerSeat&) = default;
};

enum class Status : std::uint8_t { waiting, playing, ended };

struct Occupant {
  /// Whose game it is; nobody's for a bot.
  PlayerId player{};
  /// Whose token acts for the seat: `player`, until the seat is moved to another device.
  PlayerId driver{};
  std::optional<Bot> bot;
  bool stand_in = false;
  std::optional<TransferOpened> transfer;

  friend bool operator==(const Occupant&, const Occupant&) = default;
};

struct Score {
  PerSeat<int> wins;
  int draws = 0;

  friend bool operator==(const Score&, const Score&) = default;
};

/// One game, with what the room keeps about it.
struct Round {
  GameId id{};
  int number = 0;
  Status status = Status::waiting;
  Seat first_black{};
  Seat starter{};
  game::Game game{{}, Seat::first};
  /// As of the last `Charged`.
  PerSeat<Millis> clocks;
  PerSeat<int> hints_used;
  std::vector<int> stand_in_moves;
  bool took_back = false;
  std::int64_t started_wall_ms = 0;

  friend bool operator==(const Round&, const Round&) = default;
};

struct Room {
  Settings settings;
  Seq seq{};
  /// When the position last changed. An action that has not seen this is stale.
  Seq position_seq{};
  PlayerId host{};
  PerSeat<std::optional<Occupant>> seats;
  Round round;
  Score score;
  std::optional<Offered> offer;
  bool chat_open = true;
  std::vector<PlayerId> removed;

  bool is_playing() const { return round.status == Status::playing; }
  bool clock_runs() const { return is_playing() && settings.clock.has_value(); }
  /// Whether the current game counts for ratings.
  bool is_rated() const;
  bool has_removed(PlayerId player) const;
  /// The seat that `player`'s token acts for.
  std::optional<Seat> seat_of(PlayerId player) const;
  /// The bot that acts for `seat` now: its occupant or a stand-in.
  std::optional<Bot> bot_at(Seat seat) const;

  friend bool operator==(const Room&, const Room&) = default;
};

/// Has no clock, chance or rule check in it.
void apply(Room& room, const Event& event);

Room replay(const Events& events);

}  // namespace gomoku::room

template <>
inline constexpr std::array gomoku::kNames<gomoku::room::Status>{"waiting", "playing", "ended"};
