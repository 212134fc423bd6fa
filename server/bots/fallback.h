// The last resort when the referee refuses what an engine chose.
#pragma once

#include "game/game.h"

namespace gomoku::bots {

/// Some action that passes `Game::check` for the seat to act, as near to the last move as can be.
game::Action any_legal_action(const game::Game& game);

}  // namespace gomoku::bots
