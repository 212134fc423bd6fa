// Move strings: `h8i9…` with a game on each line, or one game listed down the page.
#include <algorithm>

#include "record/formats.h"
#include "record/tokens.h"
#include "record/write.h"

namespace gomoku::record {
namespace {

using enum Token::Kind;

/// One line's words, without a remark after `#` or `//` and without a label such as `Game 3:`.
class Row {
 public:
  explicit Row(std::string_view line) {
    line = line.substr(0, std::min(line.find("# "), line.find("//")));
    Scanner scanner(line);
    if (scanner.skip().take("#") && !is_digit(scanner.peek())) return;
    for (Token token = take_token(scanner); token.kind != end; token = take_token(scanner)) {
      tokens.push_back(token);
      if (!label_end_ && Scanner(scanner).skip().take(":")) label_end_ = tokens.size();
    }
    drop_label();
  }

  std::vector<Token> tokens;

  std::ptrdiff_t count(Token::Kind kind) const { return std::ranges::count(tokens, kind, &Token::kind); }

  /// A title may name a point, and a game may hold a slip: the majority decides.
  bool holds_moves() const {
    const auto words = count(other) + count(color);
    if (count(move) == 0 || count(move) != words) return count(move) > words;
    const auto first = std::ranges::find_if(tokens, [](const Token& token) { return token.kind != number; });
    return first->kind != other;
  }

 private:
  void drop_label() {
    if (!label_end_ || count(move) < 2) return;
    const auto last = tokens.begin() + static_cast<std::ptrdiff_t>(*label_end_);
    const auto has = [&](Token::Kind kind) {
      return std::ranges::find(tokens.begin(), last, kind, &Token::kind) != last;
    };
    if (has(other) && !has(move) && !has(color)) tokens.erase(tokens.begin(), last);
  }

  std::optional<std::size_t> label_end_;
};

class Reader {
 public:
  explicit Reader(Games& games) : games_(games) {}

  void read_line(std::string_view line) {
    const Row row(line);
    if (row.tokens.empty()) return;
    if (!row.holds_moves()) return read_text(row);
    std::span<const Token> tokens = row.tokens;
    if (!continues_game(row)) {
      tokens = tokens.subspan(start_game(row));
    } else if (interruption_) {
      refuse_as_move(*interruption_);
    }
    interruption_.reset();
    one_move_a_line_ = one_move_a_line_ && row.count(move) == 1;
    for (const Token& token : tokens) take(token);
  }

  void finish_game() {
    if (!draft_) return;
    // The last of a column of moves, mistyped, would otherwise pass for a closing remark.
    if (interruption_ && ends_in_slip_) refuse_as_move(*interruption_);
    games_.add(std::move(*draft_));
    draft_.reset();
  }

 private:
  /// A title or a remark, or a result on a line of its own.
  void read_text(const Row& row) {
    if (!draft_ || interruption_) return;
    const Token& first = row.tokens.front();
    if (row.tokens.size() == 1 && first.kind == result) return take(first);
    const bool next_number = numbered_ && first.kind == number && row.tokens.size() > 1;
    interruption_ = next_number ? row.tokens[1] : first;
    ends_in_slip_ =
        next_number || (one_move_a_line_ && row.tokens.size() == 1 && is_digit(first.text.back()));
  }

  bool continues_game(const Row& row) const {
    if (!draft_ || draft_->record.outcome) return false;
    const auto first_number = std::ranges::find(row.tokens, number, &Token::kind);
    if (first_number != row.tokens.end()) return first_number->number > 1 && !is_next_game_number(row);
    return (numbered_ && row.count(move) <= 2) || (one_move_a_line_ && row.count(move) == 1);
  }

  static bool has_only_leading_number(const Row& row) {
    return row.tokens.front().kind == number && row.count(number) == 1;
  }

  bool is_next_game_number(const Row& row) const {
    return game_number_ && has_only_leading_number(row) && row.tokens.front().number == *game_number_ + 1;
  }

  /// Returns how many tokens number the game rather than its moves.
  std::size_t start_game(const Row& row) {
    finish_game();
    draft_.emplace(games_.size_or(15), row.tokens.front().text.data());
    if (!games_.options().size) draft_->size_advice = "; a move string carries no size, so name the size";
    numbered_ = false;
    one_move_a_line_ = true;
    const bool numbers_game =
        is_next_game_number(row) || (has_only_leading_number(row) && row.count(move) > 2);
    game_number_ = numbers_game ? std::optional(row.tokens.front().number) : std::nullopt;
    return numbers_game ? 1 : 0;
  }

  void take(const Token& token) {
    const char* at = token.text.data();
    if (draft_->record.outcome) refuse(Fault::syntax, at, excerpt(token.text) + " follows the result");
    switch (token.kind) {
      case move:
        if (token.point == rules::kPass || games_.options().rows_from == RowsFrom::bottom) {
          return draft_->play(token.point, at);
        }
        return draft_->play_from_top(token.point.column, token.point.row, at);
      case number: numbered_ = true; return check_move_number(token, draft_->record.moves.size());
      case result: draft_->record.outcome = Outcome{token.color}; return;
      case dashes:
        refuse(Fault::ambiguous, at,
               "\"--\" may be a pass, a swap or a separator; write \"pass\", or include PlayOK's header");
      default: refuse_as_move(token);
    }
  }

  Games& games_;
  std::optional<Draft> draft_;
  bool numbered_ = false;
  bool one_move_a_line_ = false;
  /// Of the open game, in a numbered list of games.
  std::optional<int> game_number_;
  /// Text that stands between the open game and the next moves.
  std::optional<Token> interruption_;
  bool ends_in_slip_ = false;
};

}  // namespace

void read_move_strings(std::string_view text, Games& games) {
  Reader reader(games);
  while (!text.empty()) reader.read_line(take_line(text));
  reader.finish_game();
}

Expected<std::string> to_move_string(const Record& record) {
  if (record.setup && record.setup != game::Setup{}) {
    return tl::unexpected(Error{Fault::cannot_hold, "a move string cannot hold a set-up position; use SGF"});
  }
  std::string text;
  for (const Move& played : record.moves) text += to_string(played.at);
  return text + '\n';
}

}  // namespace gomoku::record
