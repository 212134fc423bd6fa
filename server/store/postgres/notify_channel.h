// A `Channel` on LISTEN and NOTIFY.
#pragma once

#include <memory>

#include "loop/loop.h"
#include "store/channel.h"

namespace gomoku::store {

/// It has a thread and a connection of its own: a NOTIFY in the writer's transaction would hold a lock of
/// the whole database until that was on disk, and so make the nodes commit one at a time.
std::unique_ptr<Channel> open_notify_channel(loop::Loop& loop, const std::string& url);

}  // namespace gomoku::store
