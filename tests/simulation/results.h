// What each player's record should be, worked out from the logs without the room's own opinion of which games
// count.
#pragma once

#include <map>

#include "room/room.h"
#include "store/database.h"

namespace gomoku::simulation {

class Results {
 public:
  /// Call it before the event is applied. `is_removal` says that its command put a player out of the room.
  void follow(const room::Room& room, const room::Event& event, bool is_removal);

  /// No rating or tally may have changed through a game in which that player did not act, and every game that
  /// both sides played must be in them once.
  void check(store::Database& db) const;

 private:
  struct Game {
    room::PerSeat<bool> has_acted;
    bool has_ended = false;
    bool should_count = false;
  };

  struct Record {
    int wins = 0;
    int losses = 0;
    int draws = 0;
    int rated_games = 0;
  };

  void finish(const room::Room& room, const game::Result& result, bool is_removal);
  void check_archive(store::Database& db) const;

  std::map<room::GameId, Game> games_;
  std::map<room::PlayerId, Record> records_;
};

}  // namespace gomoku::simulation
