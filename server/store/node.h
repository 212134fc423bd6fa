// The name of one running server.
#pragma once

#include <cstdint>

namespace gomoku::store {

/// Random, and new at every start.
enum class NodeId : std::int64_t {};

}  // namespace gomoku::store
