#include "store/event_codec.h"

#include <tuple>

#include "base/members.h"
#include "store/database.h"

namespace gomoku::store {
namespace {

using namespace room;

/// `Opened` holds the settings that format 1 had, by position.
constexpr std::tuple kOpenedSettings{&Settings::terms,        &Settings::color,    &Settings::clock,
                                     &Settings::second_clock, &Settings::grace,    &Settings::bot,
                                     &Settings::second_bot,   &Settings::stand_in, &Settings::handicap,
                                     &Settings::hints,        &Settings::listed,   &Settings::rated};

template <class T>
concept StoredByName = std::is_same_v<T, Settings> || std::is_same_v<T, Policy>;
template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept List = requires(T list) { list.emplace_back(); } || std::is_same_v<T, std::string>;
template <class T>
concept Optional = requires(T optional) { optional.has_value(); };
template <class T>
concept Variant = requires(T variant) { variant.valueless_by_exception(); };

template <class T>
void put(std::string& out, const T& value) {
  if constexpr (Number<T>) {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): a point's coordinates are small signed numbers.
    put_number(out, static_cast<std::int64_t>(value));
  } else if constexpr (std::is_same_v<T, Millis>) {
    put(out, value.count());
  } else if constexpr (List<T>) {
    put(out, value.size());
    for (const auto& item : value) put(out, item);
  } else if constexpr (Optional<T>) {
    put(out, value.has_value());
    if (value) put(out, *value);
  } else if constexpr (Variant<T>) {
    put(out, value.index());
    std::visit([&](const auto& held) { put(out, held); }, value);
  } else if constexpr (std::is_same_v<T, Opened>) {
    std::apply([&](auto... member) { (put(out, value.settings.*member), ...); }, kOpenedSettings);
    put(out, value.host);
  } else if constexpr (StoredByName<T>) {
    const T usual;
    std::string members;
    int count = 0;
    for_each_member<T>([&](std::string_view name, auto member) {
      if (value.*member == usual.*member) return;
      put(members, std::string(name));
      put(members, value.*member);
      ++count;
    });
    put(out, count);
    out += members;
  } else if constexpr (!std::is_empty_v<T>) {
    for_each_member<T>([&](std::string_view /*name*/, auto member) { put(out, value.*member); });
  }
}

[[noreturn]] void damaged() { throw Failure("a room's log is damaged"); }

template <class T>
void take(std::string_view& in, T& value);

template <std::size_t kIndex = 0, Variant T>
void take_alternative(std::string_view& in, T& value, std::size_t index) {
  if constexpr (kIndex == std::variant_size_v<T>) {
    damaged();
  } else if (index == kIndex) {
    take(in, value.template emplace<kIndex>());
  } else {
    take_alternative<kIndex + 1>(in, value, index);
  }
}

template <class T>
void take_named_member(std::string_view& in, T& value) {
  std::string stored_name;
  take(in, stored_name);
  bool is_known = false;
  for_each_member<T>([&](std::string_view name, auto member) {
    if (name != stored_name) return;
    take(in, value.*member);
    is_known = true;
  });
  // To go on without it would be to judge the game by other rules.
  if (!is_known) throw Failure("a room's log is damaged, or has a setting from a newer version");
}

template <class T>
void take(std::string_view& in, T& value) {
  if constexpr (Number<T> || std::is_same_v<T, Millis>) {
    value = static_cast<T>(take_number(in));
  } else if constexpr (List<T>) {
    const auto size = static_cast<std::size_t>(take_number(in));
    if (size > in.size()) damaged();
    value.resize(size);
    for (auto& item : value) take(in, item);
  } else if constexpr (Optional<T>) {
    if (take_number(in) != 0) take(in, value.emplace());
  } else if constexpr (Variant<T>) {
    take_alternative(in, value, static_cast<std::size_t>(take_number(in)));
  } else if constexpr (std::is_same_v<T, Opened>) {
    std::apply([&](auto... member) { (take(in, value.settings.*member), ...); }, kOpenedSettings);
    take(in, value.host);
  } else if constexpr (StoredByName<T>) {
    for (std::int64_t count = take_number(in); count > 0; --count) take_named_member(in, value);
  } else if constexpr (!std::is_empty_v<T>) {
    for_each_member<T>([&](std::string_view /*name*/, auto member) { take(in, value.*member); });
  }
}

}  // namespace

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
  damaged();
}

std::string encode_events(const Events& events) {
  std::string out;
  for (const Event& event : events) put(out, event);
  return out;
}

Events decode_events(std::string_view bytes) {
  Events events;
  while (!bytes.empty()) take(bytes, events.emplace_back());
  return events;
}

}  // namespace gomoku::store
