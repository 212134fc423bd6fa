// What must hold of anything that is read from the store, before it is applied or played on. This is
// structure alone, such as a stone going on an empty point. It knows no rule that a release might change, so
// what an earlier one allowed still passes.
#pragma once

#include <optional>
#include <string_view>

#include "room/room.h"

namespace gomoku::room {

/// What is wrong, in English; nothing if all is well.
using Flaw = std::optional<std::string_view>;

Flaw find_flaw(const Settings& settings);
/// Whether `action` can be applied to `game`.
Flaw find_flaw(const game::Game& game, const game::Action& action);
/// Whether `event` can be applied to `room`.
Flaw find_flaw(const Room& room, const Event& event);
/// Whether a command can have left a room so. Its settings and game must have passed already.
Flaw find_flaw(const Room& room);

}  // namespace gomoku::room
