// The lines that tell a manager what the engine has found.
#pragma once

#include <string>
#include <vector>

#include "engine/engine.h"
#include "gomocup/settings.h"
#include "gomocup/stones.h"

namespace gomoku::gomocup {

/// A MESSAGE for each line of play. With `show_detail`, also those by which Yixin-Board marks its board.
std::vector<std::string> messages_about(const engine::Analysis& analysis, const Stones& stones,
                                        const Settings& settings);

/// The answer to YXSHOWFORBID: black's forbidden points, of which only renju has any.
std::string forbidden_points_reply(const Stones& stones, rules::Rule rule);

}  // namespace gomoku::gomocup
