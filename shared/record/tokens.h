// Splits a written list of moves, such as `1. H8, i9 2. j10 1-0`, into its words.
#pragma once

#include <cstdint>
#include <string_view>

#include "record/draft.h"
#include "record/scanner.h"

namespace gomoku::record {

struct Token {
  enum class Kind : std::uint8_t {
    end,
    move,    ///< A point or `pass`.
    number,  ///< A move's or a game's.
    dashes,  ///< `--`
    color,   ///< `black` or `white`.
    result,  ///< `1-0`, `0-1` or `1/2-1/2`.
    other,
  };

  Kind kind = Kind::end;
  std::string_view text;
  /// For `move`, with rows as written.
  rules::Point point;
  /// For `number`.
  int number = 0;
  /// For `color`; for `result`, the side that won, where `1-0` is black.
  std::optional<rules::Color> color;
};

/// Skips spaces and punctuation, and takes the next word.
Token take_token(Scanner& scanner);

[[noreturn]] void refuse_as_move(const Token& token);

/// Refuses a move number that fits neither moves nor pairs of moves, counting `played` before it.
void check_move_number(const Token& token, std::size_t played);

}  // namespace gomoku::record
