// The log: one JSON object a line, on standard error. Never pass it a token or a password.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <variant>

#include "rules/names.h"

namespace gomoku::logging {

BOOST_DEFINE_FIXED_ENUM_CLASS(Level, std::uint8_t, debug, info, warning, error, off)

using Field = std::pair<std::string_view, std::variant<std::string_view, std::int64_t>>;

void set_level(Level level);

/// Any thread may call it.
void write(Level level, std::string_view event, std::initializer_list<Field> fields = {});

}  // namespace gomoku::logging
