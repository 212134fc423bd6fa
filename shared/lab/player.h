// A side of a match: the engine in this process, or any program that speaks the Gomocup protocol.
#pragma once

#include <memory>
#include <string>

#include "game/game.h"

namespace gomoku::lab {

class Player {
 public:
  virtual ~Player() = default;

  virtual void start(const game::Terms& terms, std::uint64_t seed) = 0;
  /// The referee judges the answer.
  virtual rules::Point move(const game::Game& game) = 0;
};

/// Makes a player from `NAME[:KEY=VALUE,...]`:
///
///     bot:level=3,style=attacking       a bot; `nodes` bounds level 10
///     search:nodes=10000,reduction=60   the bare search, with `weights=FILE` and any field of `Tuning`
///     PATH:timeout_turn=100             a program, which gets each pair as INFO
///
/// Throws `std::runtime_error` with the cause.
std::unique_ptr<Player> make_player(const std::string& description);

}  // namespace gomoku::lab
