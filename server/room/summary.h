// What is kept about a room beside its log: its line in the lobby, and its finished games.
#pragma once

#include <string>

#include "room/room.h"

namespace gomoku::room {

/// A player or a bot, as lists show them.
struct Sitter {
  PlayerId player{};
  /// Filled in when read from the store; empty for a bot and for a deleted player.
  std::string name;
  std::optional<int> bot_level;
};

Sitter sitter_of(const Occupant& occupant);

struct Listing {
  RoomCode code{};
  bool listed = false;
  Status status{};
  rules::Rule rule{};
  int size = 0;
  game::Opening opening{};
  bool rated = false;
  std::optional<Clock> clock;
  PerSeat<std::optional<Sitter>> seats;
  /// Never stored.
  int spectators = 0;
};

struct Side {
  Sitter sitter;
  /// Before the game, and what the game did to it. Filled in by the store, for a rated game.
  std::optional<int> rating;
  std::optional<int> rating_change;
};

struct FinishedGame {
  GameId id{};
  game::Terms terms;
  bool rated = false;
  std::vector<rules::Point> moves;
  std::vector<int> stand_in_moves;
  game::Result result{};
  Side black;
  Side white;
  std::int64_t started_wall_ms = 0;
  std::int64_t ended_wall_ms = 0;
};

/// What must be stored in the same transaction as some events.
struct Consequences {
  Listing listing;
  std::optional<FinishedGame> finished;
};

/// Whether the event changes who sits at the table, or whether they are playing.
bool changes_table(const Event& event);

/// Nothing if the events leave the lobby and the archive as they are, as a move does.
std::optional<Consequences> consequences_of(RoomCode code, const Room& before, const Events& events);

}  // namespace gomoku::room
