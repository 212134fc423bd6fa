// Writes JSON straight to text. Building a tree first would cost more than the rest of a move's handling.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

#include "room/ids.h"
#include "room/settings.h"

namespace gomoku::protocol {

/// A value that has been written already.
struct Json {
  std::string text;
};

/// Writes one object. A value may be null, a number, text, a duration, a point, an id, a seat, a named
/// enumeration, a finished `Object`, `Json`, or an optional or range of those.
class Object {
 public:
  Object() = default;
  /// A message: its first field is `type`.
  explicit Object(std::string_view type) {
    text_.reserve(kShortMessage);
    add("type", type);
  }

  template <class T>
  Object& add(std::string_view key, const T& value) {
    start_field(key);
    write(value);
    return *this;
  }

  /// Adds a list of `convert(item)`.
  template <class Range, class Convert>
  Object& add_each(std::string_view key, const Range& items, Convert convert) {
    start_field(key);
    write_list(items, convert);
    return *this;
  }

  /// Adds `convert(*value)`, or null.
  template <class T, class Convert>
  Object& add_if_any(std::string_view key, const std::optional<T>& value, Convert convert) {
    return value ? add(key, convert(*value)) : add(key, nullptr);
  }

  /// Adds `true`, or nothing: for what is rare, or was not told in release 1.0.
  Object& add_flag(std::string_view key, bool is_set) { return is_set ? add(key, true) : *this; }

  std::string text() const& { return text_ + '}'; }
  std::string text() && { return std::move(text_ += '}'); }

 private:
  static constexpr std::size_t kShortMessage = 100;

  template <class Range, class Convert>
  void write_list(const Range& items, Convert convert) {
    text_ += '[';
    for (const auto& item : items) {
      if (text_.back() != '[') text_ += ',';
      write(convert(item));
    }
    text_ += ']';
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_null_pointer_v<T>) {
      text_ += "null";
    } else if constexpr (std::is_same_v<T, bool>) {
      text_ += value ? "true" : "false";
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      write_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
      write_real(value);
    } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, room::Seq> ||
                         std::is_same_v<T, room::Seat>) {
      text_ += std::to_string(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_same_v<T, room::Millis>) {
      write(value.count());
    } else if constexpr (std::is_same_v<T, rules::Point>) {
      write_string(to_string(value));
    } else if constexpr (std::is_same_v<T, room::PlayerId> || std::is_same_v<T, room::GameId> ||
                         std::is_same_v<T, room::RoomCode>) {
      value == T{} ? write(nullptr) : write_string(text_of(value));
    } else if constexpr (std::is_enum_v<T>) {
      write_string(name_of(value));
    } else if constexpr (std::is_same_v<T, Object>) {
      text_.append(value.text_) += '}';
    } else if constexpr (std::is_same_v<T, Json>) {
      text_ += value.text;
    } else if constexpr (std::ranges::range<T>) {
      write_list(value, [](const auto& item) -> const auto& { return item; });
    } else {
      value ? write(*value) : write(nullptr);
    }
  }

  void start_field(std::string_view key);
  /// Bytes that are not UTF-8 become U+FFFD.
  void write_string(std::string_view text);
  void write_real(double value);

  std::string text_ = "{";
};

}  // namespace gomoku::protocol
