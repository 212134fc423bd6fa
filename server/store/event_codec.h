// The stored form of a room's events. It is not the wire format, and it never changes: each event is its
// tag, then its fields in order, with integers as zigzag varints, and lists, strings, optionals and
// variants led by their length or index. A new shape of event gets a new tag. Settings and policies are the
// exception: they are a count, then the name and value of each member that differs from its default.
#pragma once

#include <string>
#include <string_view>

#include "room/event.h"

namespace gomoku::store {

/// The newest format of events that this program reads and writes. A release that adds events raises it.
inline constexpr int kEventFormat = 2;

void put_number(std::string& out, std::int64_t number);
/// Throws `Damage` at bytes that cannot be read.
std::int64_t take_number(std::string_view& in);

/// Encodings can be joined end to end.
std::string encode_events(const room::Events& events);

/// These two throw `Damage` at bytes that cannot be read, and at a value that its type cannot have.
room::Event take_event(std::string_view& in);
room::Events decode_events(std::string_view bytes);

}  // namespace gomoku::store
