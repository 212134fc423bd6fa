#include "record/tokens.h"

namespace gomoku::record {
namespace {

using rules::Color;
using enum Token::Kind;

constexpr std::string_view kPunctuation = ",;.:|/>\"'`()[]*#=_";

bool ends_word(char c) {
  return c == 0 || c == ' ' || c == '-' || kPunctuation.find(c) != std::string_view::npos;
}

/// Stops at exactly two dashes; one, or a row of them, only separates.
void skip_separators(Scanner& scanner) {
  while (scanner.skip(kPunctuation).peek() == '-') {
    Scanner ahead = scanner;
    int count = 0;
    while (ahead.take("-")) ++count;
    if (count == 2) return;
    scanner = ahead;
  }
}

/// Takes `word` unless it is only the start of a longer one.
bool take_whole(Scanner& scanner, std::string_view word) {
  Scanner ahead = scanner;
  if (!ahead.take(word) || !ends_word(ahead.peek())) return false;
  scanner = ahead;
  return true;
}

std::optional<rules::Point> take_point(Scanner& scanner) {
  Scanner ahead = scanner;
  const char letter = ahead.peek();
  if (!is_lower(letter)) return std::nullopt;
  ahead.advance();
  const auto row = ahead.take_number();
  if (!row || *row > 99) return std::nullopt;
  scanner = ahead;
  return rules::Point{letter - 'a', *row - 1};
}

/// `pass` may touch the moves around it, as in `h8passi9`, but `passed` is another word.
bool take_pass(Scanner& scanner) {
  Scanner ahead = scanner;
  if (!ahead.take("pass")) return false;
  Scanner next = ahead;
  if (is_lower(next.peek()) && !take_point(next) && !next.take("pass")) return false;
  scanner = ahead;
  return true;
}

/// Leaves what follows the word's digits, so that moves after a slip are still seen.
void take_other(Scanner& scanner) {
  if (scanner.take_letters().empty()) {
    do {
      scanner.advance();
    } while (!ends_word(scanner.peek()) && !is_lower(scanner.peek()));
  }
  scanner.take_number();
}

Token take_word(Scanner& scanner) {
  if (scanner.done()) return {};
  if (const auto point = take_point(scanner)) return {.kind = move, .point = *point};
  if (take_pass(scanner)) return {.kind = move, .point = rules::kPass};
  if (scanner.take("--")) return {.kind = dashes};
  if (take_whole(scanner, "black") || scanner.take("黑")) return {.kind = color, .color = Color::black};
  if (take_whole(scanner, "white") || scanner.take("白")) return {.kind = color, .color = Color::white};
  if (take_whole(scanner, "1-0")) return {.kind = result, .color = Color::black};
  if (take_whole(scanner, "0-1")) return {.kind = result, .color = Color::white};
  for (const std::string_view draw : {"1/2-1/2", "0.5-0.5", "½-½"}) {
    if (take_whole(scanner, draw)) return {.kind = result};
  }
  // The `x15` of a title's `15x15` is no point.
  const auto value = scanner.take_number();
  if (value && scanner.peek() != 'x') return {.kind = number, .number = *value};
  take_other(scanner);
  return {.kind = Token::Kind::other};
}

}  // namespace

Token take_token(Scanner& scanner) {
  skip_separators(scanner);
  const char* begin = scanner.here();
  Token token = take_word(scanner);
  token.text = {begin, scanner.here()};
  return token;
}

void refuse_as_move(const Token& token) {
  refuse(Fault::syntax, token.text.data(), "expected a move such as h8, but found " + excerpt(token.text));
}

void check_move_number(const Token& token, std::size_t played) {
  const auto written = static_cast<std::size_t>(token.number);
  if (written == played + 1 || written == played / 2 + 1) return;
  refuse(Fault::syntax, token.text.data(),
         "the move number " + excerpt(token.text) + " does not fit: " + std::to_string(played) +
             (played == 1 ? " move comes" : " moves come") + " before it");
}

}  // namespace gomoku::record
