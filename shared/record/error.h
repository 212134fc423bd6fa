// Why a record could not be read or written.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include <tl/expected.hpp>

#include "rules/names.h"

namespace gomoku::record {

/// The kind of cause, for clients to translate.
enum class Fault : std::uint8_t {
  no_record,    ///< Nothing in the input looks like a game.
  syntax,       ///< The format is known, and broken here.
  bad_size,     ///< The board is not a square of 5 to 22.
  off_board,    ///< A stone lies outside the board.
  occupied,     ///< A stone lies on another.
  ambiguous,    ///< The input can be read as more than one game.
  unsupported,  ///< Well formed, but not a game of gomoku as a `Record` holds it.
  too_large,    ///< Past one of the limits.
  cannot_hold,  ///< The output format would give a different game.
};
BOOST_DESCRIBE_ENUM(Fault, no_record, syntax, bad_size, off_board, occupied, ambiguous, unsupported,
                    too_large, cannot_hold)

struct Error {
  Fault fault;
  /// In English. It may quote a few characters of the input, but never a control character.
  std::string cause;
  /// Both count from 1, the column in characters; 0 when the cause has no place.
  int line = 0;
  int column = 0;
};

template <class Value>
using Expected = tl::expected<Value, Error>;

/// `line 3, column 14: h8 already holds a stone`
std::string to_string(const Error& error);

}  // namespace gomoku::record
