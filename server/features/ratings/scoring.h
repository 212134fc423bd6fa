// What a result changes: both players' tallies, their head-to-head score and, if it is rated, their ratings.
#pragma once

#include "room/summary.h"
#include "store/deadlines.h"

namespace gomoku::ratings {

/// Call it once, in the transaction that stores the result. Fills in the game's rating fields. A game that
/// does not count changes nothing.
void score_game(store::Database& db, room::FinishedGame& game);

/// Call it in the transaction that deletes a player, before their row goes.
void forget_player(store::Database& db, room::PlayerId player, std::int64_t now);

/// Clears away, in time, what `forget_player` has kept.
void expire_former_ratings(store::Store& store, store::Deadlines& deadlines);

}  // namespace gomoku::ratings
