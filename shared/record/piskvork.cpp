// Piskvork's two formats, PSQ and the older REC: a line of `x,y,ms` for each move.
#include <algorithm>
#include <utility>

#include "record/encoding.h"
#include "record/formats.h"
#include "record/scanner.h"
#include "record/words.h"
#include "record/write.h"

namespace gomoku::record {
namespace {

/// Starts the last line of our own PSQ files, which has the whole record as JSON.
constexpr std::string_view kDetailsMark = "#gomoku ";
/// What stands between the cells of a line, also after a spreadsheet has saved it.
constexpr std::string_view kCellMarks = ",;\"";

struct Numbers {
  std::array<int, 3> values{};
  std::size_t count = 0;
};

/// Up to three integers, after a move number such as `12.`; none if the line holds anything else.
Numbers numbers_in(std::string_view line) {
  Scanner scanner(line);
  Scanner numbered = scanner.skip("\"");
  if (numbered.take_number() && (numbered.take(".") || numbered.take(")") || numbered.take(":")))
    scanner = numbered;
  Numbers numbers;
  while (!Scanner(scanner).skip(kCellMarks).done()) {
    // One mark at most, so that an empty cell does not shift the others.
    if (numbers.count > 0 && !scanner.skip("\"").take(",")) scanner.take(";");
    scanner.skip("\"");
    const int sign = scanner.take("-") ? -1 : 1;
    const auto value = scanner.take_number();
    if (!value || numbers.count == numbers.values.size()) return {};
    numbers.values[numbers.count++] = sign * *value;
  }
  return numbers;
}

/// Without the empty cells at its end, and so empty for a row of them.
std::string_view content_of(std::string_view line) {
  line = trim(line);
  if (Scanner(line).skip(kCellMarks).done()) return line.substr(0, 0);
  const char* end = line.data();
  for (Scanner scanner(line); !scanner.skip(",;").done(); end = scanner.here()) scanner.advance();
  return {line.data(), end};
}

std::string name_in(std::string_view line) {
  if (line.size() > 2 && line.front() == '"' && line.back() == '"') line = line.substr(1, line.size() - 2);
  return std::string(line == "?" ? "" : line);
}

/// A number and the end of its cell.
bool starts_like_move(std::string_view line) {
  Scanner scanner(line);
  if (!scanner.skip("\"").take_number()) return false;
  return scanner.rest().starts_with('\t') || scanner.skip("\"").take(",") || scanner.take(";");
}

/// Three cells of which only the first is no number, as in `l0,9,250`. It would pass for a name.
bool ends_like_move(std::string_view line) {
  const std::size_t mark = line.find_first_of(",;\t");
  return mark != std::string_view::npos && numbers_in(line.substr(mark + 1)).count == 2;
}

bool is_damaged_move(std::string_view line) { return starts_like_move(line) || ends_like_move(line); }

[[noreturn]] void refuse_as_move(std::string_view line) {
  refuse(Fault::syntax, line.data(), "expected a move such as 8,8,0, but found " + excerpt(line));
}

/// `Piskvorky 15x15, …`
std::optional<std::pair<int, int>> header_size(std::string_view line) {
  Scanner scanner(line);
  if (!scanner.skip("\"").take("piskvorky") && !scanner.take("piškvorky")) return std::nullopt;
  const auto width = scanner.skip().take_number();
  if (!scanner.skip().take("x") && !scanner.take("×")) return std::nullopt;
  const auto height = scanner.skip().take_number();
  return width && height ? std::optional(std::pair(*width, *height)) : std::nullopt;
}

/// A name on one line that no reader takes for a move, a header or a status.
std::string name_line(std::string_view name) {
  std::string line = clean_text(name);
  std::ranges::replace(line, '\n', ' ');
  line = std::string(content_of(line));
  if (line.empty()) return "?";
  if (ends_like_move(line)) line += '_';
  const char first = Scanner(line).peek();
  return (is_lower(first) || first == Scanner::kOther) && !is_psq_header(line) ? line : '_' + line;
}

/// The moves without the passes that end the game.
std::span<const Move> up_to_last_stone(const Record& record) {
  std::span<const Move> moves = record.moves;
  while (!moves.empty() && moves.back().at == rules::kPass) moves = moves.first(moves.size() - 1);
  return moves;
}

/// The details line is believed only while it describes the game above it, which may have been edited.
void adopt_details(std::string_view json, Draft& draft) {
  std::optional<Draft> details;
  try {
    details = read_json_object(json, draft.record.size);
  } catch (const Unreadable&) {
    return;
  }
  Record& full = details->record;
  const Record& plain = draft.record;
  if (full.size != plain.size || full.setup ||
      !std::ranges::equal(up_to_last_stone(full), plain.moves, {}, &Move::at, &Move::at)) {
    return;
  }
  if (name_in(name_line(full.black)) != plain.black) full.black = plain.black;
  if (name_in(name_line(full.white)) != plain.white) full.white = plain.white;
  draft = std::move(*details);
}

/// What follows the moves: two names, a status number, and Gomocup's `1,Renju`, which names its league.
void read_psq_footer(std::span<const std::string_view> lines, Draft& draft) {
  std::size_t names = 0;
  std::optional<std::string_view> json;
  for (const std::string_view line : lines) {
    const std::size_t numbers = numbers_in(line).count;
    if (numbers == 3) refuse_as_move(lines.front());
    if (Scanner details(line); details.take(kDetailsMark)) {
      if (!json) json = details.rest();
    } else if (starts_like_move(line)) {
      if (names == 0) refuse_as_move(line);
      draft.record.rule = rules_named(line).rule;
    } else if (numbers > 0) {
      names = 2;
    } else if (names < 2) {
      if (ends_like_move(line)) refuse_as_move(line);
      (names++ == 0 ? draft.record.black : draft.record.white) = name_in(line);
    }
  }
  if (json) adopt_details(*json, draft);
}

}  // namespace

bool is_psq_header(std::string_view line) { return header_size(line).has_value(); }

void read_psq(std::string_view text, Games& games) {
  while (!text.empty()) {
    const std::string_view header = take_line(text);
    const auto [width, height] = header_size(header).value();
    Draft draft(checked_size(width, height, header.data()), header.data());
    std::vector<std::string_view> footer;
    std::size_t cells = 0;
    for (std::string_view rest = text; !rest.empty(); text = rest) {
      const std::string_view line = content_of(take_line(rest));
      if (is_psq_header(line)) break;
      if (const Numbers move = numbers_in(line); footer.empty() && move.count >= 2) {
        // Some programs leave the times out, but a line shorter than the last has lost a number.
        if (move.count < std::exchange(cells, move.count)) refuse_as_move(line);
        draft.play_from_top(move.values[0] - 1, move.values[1] - 1, line.data());
      } else if (!line.empty()) {
        footer.push_back(line);
      }
    }
    read_psq_footer(footer, draft);
    games.add(std::move(draft));
  }
}

bool is_rec_move(std::string_view line) {
  return numbers_in(line).count == 3 && line.find_first_of(",;\t") != std::string_view::npos;
}

void read_rec(std::string_view text, Games& games) {
  std::optional<Draft> draft;
  // The text since the last move. Its last two lines name the next game's players.
  std::vector<std::string_view> above;
  while (!text.empty()) {
    const std::string_view line = content_of(take_line(text));
    const Numbers move = numbers_in(line);
    if (move.count < 3) {
      if (draft && above.empty() && is_damaged_move(line)) refuse_as_move(line);
      if (!line.empty()) above.push_back(line);
      continue;
    }
    if (!above.empty() && is_damaged_move(above.back())) refuse_as_move(above.back());
    if (above.size() >= 2) {
      if (draft) games.add(std::move(*draft));
      draft.emplace(games.size_or(20), line.data());
      draft->record.black = name_in(above[above.size() - 2]);
      draft->record.white = name_in(above.back());
    } else if (!draft) {
      refuse(
          Fault::ambiguous, line.data(),
          "these moves may count from 1 (PSQ) or from 0 (REC); put a line such as \"Piskvorky 15x15\" or the "
          "two players' names above them");
    } else if (!above.empty()) {
      refuse_as_move(above.front());
    }
    above.clear();
    draft->play_from_top(move.values[0], move.values[1], line.data());
  }
  if (draft) games.add(std::move(*draft));
}

Expected<std::string> to_psq(const Record& record) {
  if (record.setup && record.setup != game::Setup{}) {
    return tl::unexpected(Error{Fault::cannot_hold, "PSQ cannot hold a set-up position; use SGF"});
  }
  const std::string size = std::to_string(record.size);
  std::string text = "Piskvorky " + size + 'x' + size + ", 11:11, 0\n";
  for (const Move& move : up_to_last_stone(record)) {
    if (move.at == rules::kPass)
      return tl::unexpected(Error{Fault::cannot_hold, "PSQ cannot hold a pass; use SGF"});
    text += std::to_string(move.at.column + 1) + ',' + std::to_string(record.size - move.at.row) + ",0\n";
  }
  text += name_line(record.black) + '\n' + name_line(record.white) + "\n-1\n";
  return text.append(kDetailsMark) + to_json(record);
}

}  // namespace gomoku::record
