// A computer opponent: ten levels and three styles, for every step of a game.
#pragma once

#include "engine/engine.h"
#include "game/game.h"

namespace gomoku::engine {

BOOST_DEFINE_FIXED_ENUM_CLASS(Style, std::uint8_t, attacking, balanced, defensive)

inline constexpr int kMinLevel = 1;
inline constexpr int kMaxLevel = 10;

struct Bot {
  int level = kMaxLevel;
  Style style = Style::balanced;
};

/// What `bot` does for the seat `game.turn()` of an unfinished game. The action passes `Game::check`, even if
/// `limits.stop` is true from the start. Levels below 10 have their own node limits, which `limits.nodes` can
/// only lower; level 10 needs `limits.stop` or `limits.nodes` to end. One seed may serve a whole game; give
/// each game another.
game::Action choose_action(Engine& engine, const game::Game& game, Bot bot, const Limits& limits);

/// The most nodes that one action of `level` takes; 0 for level 10, which has no bound.
std::uint64_t node_budget(int level);

/// On the Elo scale, from matches between neighbouring levels. Those of levels 9 and 10 are estimates.
int rating_of_level(int level);

/// The level whose rating is nearest.
int level_for_rating(double rating);

/// Whether a bot in `seat` takes a draw: when it stands worse, or a long game is level. It takes at most
/// 20,000 nodes.
bool accepts_draw(Engine& engine, const game::Game& game, game::Seat seat, const Limits& limits = {});

}  // namespace gomoku::engine
