// The archive of finished games. It outlives their rooms and their players.
#pragma once

#include "room/summary.h"
#include "store/columns.h"

namespace gomoku::store {

/// Also counts the result toward its players' scores and ratings.
void archive_game(Database& db, room::FinishedGame game);

std::optional<room::FinishedGame> find_game(Database& db, room::GameId id);

Page<room::FinishedGame> games_of(Database& db, room::PlayerId player, const PageRequest& request);

}  // namespace gomoku::store
