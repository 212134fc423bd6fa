// The public names of enumerations, as routes, messages and files spell them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>

namespace gomoku {

template <template <class...> class List, class... Enumerators>
constexpr auto names_in(List<Enumerators...> /*enumerators*/) {
  constexpr bool kCountUp = [] {
    std::size_t next = 0;
    return ((static_cast<std::size_t>(Enumerators::value) == next++) && ...);
  }();
  static_assert(kCountUp, "describe the enumerators in order, from 0 and with no gap");
  return std::array<const char*, sizeof...(Enumerators)>{Enumerators::name...};
}

/// The enumerators' names in order, from BOOST_DEFINE_FIXED_ENUM_CLASS or BOOST_DESCRIBE_ENUM. Where the
/// public names differ from the enumerators, specialise it with an array of them.
template <class Enum>
inline constexpr auto kNames = names_in(boost::describe::describe_enumerators<Enum>());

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
