// A bot's part in the opening rules: level stones, offers, and the choice of colour.
#pragma once

#include "engine/random.h"
#include "engine/searcher.h"

namespace gomoku::engine {

/// The action for `game.step()`, which is not null.
game::Action choose_opening_action(Searcher& searcher, const game::Game& game, Budget& budget,
                                   Random& random);

}  // namespace gomoku::engine
