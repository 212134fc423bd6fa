// The archive of finished games. It outlives their rooms and their players.
#pragma once

#include "base/error.h"
#include "room/summary.h"
#include "store/columns.h"
#include "store/migrations.h"

namespace gomoku::games {

extern const store::SchemaPart kSchema;

void archive_game(store::Database& db, const room::FinishedGame& game);

/// `id` is as a client spells it. Throws `store::Damage`.
Expected<room::FinishedGame> find_game(store::Database& db, const std::string& id);

store::Page<room::FinishedGame> games_of(store::Database& db, room::PlayerId player,
                                         const store::PageRequest& request);

}  // namespace gomoku::games
