// A short cut for the one message that is sent in bulk.
#pragma once

#include "protocol/incoming.h"

namespace gomoku::protocol {

/// Reads a valid `move` that has no spaces, escapes or other fields, without building a tree. Anything else
/// gives nothing, and is for the full decoder to judge.
std::optional<Incoming> decode_plain_move(std::string_view text);

}  // namespace gomoku::protocol
