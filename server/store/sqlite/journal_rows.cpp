#include "store/sqlite/journal_rows.h"

#include <algorithm>
#include <utility>

#include "store/checksum.h"
#include "store/event_codec.h"

namespace gomoku::store {
namespace {

/// Adds about a millisecond to a commit.
constexpr int kRowsPerDelete = 1000;

/// How many of the row's bytes are whole entries.
std::size_t readable_part(std::string_view row) {
  std::string_view rest = row;
  try {
    for (std::string_view next = rest; !next.empty(); rest = next) take_entry(next);
  } catch (const Damage&) {
    return row.size() - rest.size();
  }
  return row.size();
}

/// The same entries without their events, so that each of their rooms is found to have a gap.
std::string as_gaps(std::string_view entries) {
  std::string gaps;
  while (!entries.empty()) {
    const JournalEntry entry = take_entry(entries);
    if (entry.last != room::Seq{}) put_entry(gaps, {entry.code, entry.last});
  }
  return gaps;
}

/// Counts what a run of numbers, which should have no gap, lacks.
class Gaps {
 public:
  /// The number should be there.
  void expect(std::int64_t number) {
    first_ = first_.value_or(number);
    last_ = number;
  }
  void found() { ++found_; }
  std::int64_t missing() const { return first_ ? last_ - *first_ + 1 - found_ : 0; }

 private:
  std::optional<std::int64_t> first_;
  std::int64_t last_ = 0;
  std::int64_t found_ = 0;
};

}  // namespace

void put_entry(std::string& out, const JournalEntry& entry) {
  put_number(out, static_cast<std::int64_t>(entry.code));
  put_number(out, static_cast<std::int64_t>(entry.last));
  put_number(out, std::ssize(entry.events));
  out += entry.events;
}

JournalEntry take_entry(std::string_view& in) {
  JournalEntry entry{static_cast<room::RoomCode>(take_number(in)), static_cast<room::Seq>(take_number(in))};
  const auto size = static_cast<std::size_t>(take_number(in));
  if (size > in.size()) throw Damage("an entry is cut short");
  entry.events = in.substr(0, size);
  in.remove_prefix(size);
  return entry;
}

std::string JournalRows::read_all(std::vector<Damage>& damage) {
  std::string all;
  Gaps old_rows;
  Gaps commits;
  std::int64_t last_read = -1;
  std::int64_t single_copies = 0;
  // What can be made out of a commit with no sound copy so far.
  std::string gaps;
  next_commit_ = 1;
  for (Rows rows = db_.query("SELECT n, entries, checksum FROM journal ORDER BY n"); rows.next();) {
    const auto row = rows.take<std::int64_t>();
    auto entries = rows.take<std::string>();
    const auto checksum = rows.take<std::optional<std::int64_t>>();
    const std::int64_t commit = row / 2;
    if (std::exchange(next_commit_, commit + 1) != commit + 1) all += std::exchange(gaps, {});
    if (checksum && row % 2 == 1) std::ranges::reverse(entries);
    const std::size_t readable = readable_part(entries);
    if (!checksum) {
      old_rows.expect(row);
      if (readable == entries.size()) old_rows.found();
      all.append(entries, 0, readable);
      continue;
    }
    commits.expect(commit);
    if (readable != entries.size() || *checksum != checksum_of(commit, 0, entries)) {
      if (last_read != commit) gaps += as_gaps(std::string_view(entries).substr(0, readable));
      continue;
    }
    gaps.clear();
    if (std::exchange(last_read, commit) == commit) {
      --single_copies;
      continue;
    }
    ++single_copies;
    commits.found();
    all += entries;
  }
  all += gaps;
  if (single_copies > 0) {
    damage.emplace_back("one of two copies is damaged or missing in " + std::to_string(single_copies) +
                        " of its commits; the other is sound, and nothing is lost");
  }
  if (const std::int64_t lost = old_rows.missing() + commits.missing(); lost > 0) {
    damage.emplace_back(
        std::to_string(lost) +
        " of its commits cannot be read; their rooms are set aside, where it can be told which they are");
  }
  return all;
}

void JournalRows::add(std::string_view entries) {
  const std::int64_t commit = next_commit_++;
  db_.run("INSERT INTO journal (n, entries, checksum) VALUES (2 * ?1, ?2, ?4), (2 * ?1 + 1, ?3, ?4)", commit,
          Blob{entries}, Blob{std::string(entries.rbegin(), entries.rend())},
          checksum_of(commit, 0, entries));
}

bool JournalRows::delete_some(std::int64_t through) {
  // Up to an odd row, so that a commit's two copies go together.
  return db_.run("DELETE FROM journal WHERE n <= min(?1, ((SELECT min(n) FROM journal) + ?2) | 1)", through,
                 kRowsPerDelete) > 0;
}

}  // namespace gomoku::store
