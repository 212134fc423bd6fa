// Runs another engine as a child process and plays its moves.
#pragma once

#include <vector>

#include "lab/player.h"

namespace gomoku::lab {

struct Option {
  std::string key;
  std::string value;
};

/// The program runs in its own folder, where engines keep their settings. Its player throws
/// `std::runtime_error` if it fails, ends, or is five seconds late.
std::unique_ptr<Player> make_program_player(const std::string& path, const std::vector<Option>& infos);

}  // namespace gomoku::lab
