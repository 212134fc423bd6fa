// The public names of enumerations, as routes, messages and files spell them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace gomoku {

/// Specialise with an array that lists the enumerators' names in order.
template <class Enum>
inline constexpr auto kNames = nullptr;

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  for (std::size_t i = 0; i < kNames<Enum>.size(); ++i) {
    if (name == kNames<Enum>[i]) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace gomoku
