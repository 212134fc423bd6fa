#include "record/read.h"

#include <algorithm>

#include "record/encoding.h"
#include "record/formats.h"
#include "record/scanner.h"

namespace gomoku::record {
namespace {

bool opens_sgf(std::string_view line, std::string_view from_line) {
  for (std::size_t i = line.find('('); i != std::string_view::npos; i = line.find('(', i + 1)) {
    if (starts_sgf(from_line.substr(i))) return true;
  }
  return false;
}

/// The first line that marks a format decides; what stands above it is a title.
void read_any_format(std::string_view text, Games& games) {
  bool has_rec_move = false;
  for (std::string_view rest = text; !rest.empty();) {
    rest = Scanner(rest).skip().rest();
    const std::string_view from_line = rest;
    const std::string_view line = take_line(rest);
    if (is_psq_header(line)) return read_psq(from_line, games);
    if (is_playok_tag(line)) return read_playok(from_line, games);
    if (starts_rif(from_line)) return read_rif(from_line, games);
    if (starts_json(from_line)) return read_json(from_line, games);
    if (opens_sgf(line, from_line)) return read_sgf(text, games);
    has_rec_move = has_rec_move || is_rec_move(line);
  }
  return has_rec_move ? read_rec(text, games) : read_move_strings(text, games);
}

Error located(const Unreadable& refusal, std::string_view text) {
  Error error{refusal.fault, refusal.cause};
  if (refusal.at == nullptr) return error;
  const std::string_view before(text.data(), refusal.at);
  error.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
  error.column = 1;
  for (Scanner line(before.substr(before.rfind('\n') + 1)); !line.done(); line.advance()) ++error.column;
  return error;
}

}  // namespace

Expected<std::vector<Record>> read(std::string_view bytes, const ReadOptions& options) {
  if (bytes.size() > options.limits.bytes) {
    return tl::unexpected(
        Error{Fault::too_large, "the input is over " + std::to_string(options.limits.bytes) + " bytes long"});
  }
  const std::string text = decode(bytes);
  Games games(options);
  try {
    if (options.size) checked_size(*options.size, *options.size, nullptr);
    read_any_format(text, games);
  } catch (const Unreadable& refusal) {
    return tl::unexpected(located(refusal, text));
  }
  std::vector<Record> records = std::move(games).release();
  if (!records.empty()) return records;
  const std::string_view content = trim(text);
  if (content.empty()) return tl::unexpected(Error{Fault::no_record, "the input is empty"});
  const std::string cause =
      "found no game in SGF, PSQ, REC, PlayOK, RIF XML, JSON or moves such as h8i9; the input starts with ";
  return tl::unexpected(located({Fault::no_record, content.data(), cause + excerpt(content)}, text));
}

}  // namespace gomoku::record
