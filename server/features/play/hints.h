// The engine's suggestion for a player's turn.
#pragma once

#include "live/bot_driver.h"

namespace gomoku::play {

/// `done` gets the `hint` message for the position at `seq`. Null if the search pool is full.
[[nodiscard]] bots::Ticket search_hint(const live::BotSetup& bots, const game::Game& game, room::Seq seq,
                                       const loop::Asker& asker, std::function<void(std::string)> done);

}  // namespace gomoku::play
