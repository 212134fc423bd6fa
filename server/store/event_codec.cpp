#include "store/event_codec.h"

#include "store/codec.h"

namespace gomoku::store {

void put_number(std::string& out, std::int64_t number) {
  auto bits = static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
  for (; bits >= 0x80; bits >>= 7) out += static_cast<char>(bits | 0x80);
  out += static_cast<char>(bits);
}

std::int64_t take_number(std::string_view& in) {
  std::uint64_t bits = 0;
  for (int shift = 0; shift < 64 && !in.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(in.front());
    in.remove_prefix(1);
    bits |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
    if (byte < 0x80) return static_cast<std::int64_t>(bits >> 1) ^ -static_cast<std::int64_t>(bits & 1);
  }
  codec::damaged();
}

std::string encode_events(const room::Events& events) {
  std::string out;
  for (const room::Event& event : events) codec::put(out, event);
  return out;
}

room::Event take_event(std::string_view& in) {
  room::Event event;
  codec::take(in, event);
  return event;
}

room::Events decode_events(std::string_view bytes) {
  room::Events events;
  while (!bytes.empty()) events.push_back(take_event(bytes));
  return events;
}

}  // namespace gomoku::store
