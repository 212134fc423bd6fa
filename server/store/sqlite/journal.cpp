#include "store/sqlite/journal.h"

#include <algorithm>

#include "store/log_rows.h"

namespace gomoku::store {
namespace {

/// Adds about a millisecond to a commit.
constexpr std::size_t kRoomsPerStep = 64;
constexpr std::size_t kMostUnsorted = 128 << 10;

}  // namespace

using room::RoomCode;
using room::Seq;

std::vector<Damage> Journal::recover() {
  unsorted_.clear();
  tails_.clear();
  folding_.clear();
  fold_through_.reset();
  entries_since_fold_ = 0;
  std::vector<Damage> damage;
  std::unordered_map<RoomCode, Seq> lengths;
  const std::string entries = rows_.read_all(damage);
  for (std::string_view rest = entries; !rest.empty(); ++entries_since_fold_) {
    const JournalEntry entry = take_entry(rest);
    if (entry.is_erasure()) {
      tails_.erase(entry.code);
      lengths.erase(entry.code);
      continue;
    }
    const auto [length, is_new] = lengths.try_emplace(entry.code);
    if (is_new)
      length->second =
          db_.value<Seq>("SELECT max(last_seq) FROM room_log WHERE room = ?1", entry.code).value_or(Seq{});
    // A fold leaves some entries in both tables.
    if (entry.last <= length->second) continue;
    Tail& tail = tails_[entry.code];
    tail.last = length->second = entry.last;
    tail.events += entry.events;
  }
  // Folding writes what is left anew, and deletes the damaged rows.
  if (!damage.empty()) entries_since_fold_ = std::max(entries_since_fold_, fold_after_);
  return damage;
}

void Journal::append(std::span<Entry* const> entries) {
  if (entries.empty()) return;
  const std::size_t start = unsorted_.size();
  for (Entry* entry : entries) {
    put_entry(unsorted_, {entry->code, entry->last, entry->events});
    entry->is_stored = true;
  }
  rows_.add(std::string_view(unsorted_).substr(start));
  entries_since_fold_ += entries.size();
  if (unsorted_.size() > kMostUnsorted) sort_into_tails();
  if (is_fold_due(0)) continue_fold();
}

void Journal::sort_into_tails() {
  for (std::string_view rest = unsorted_; !rest.empty();) {
    const JournalEntry entry = take_entry(rest);
    Tail& tail = tails_[entry.code];
    tail.last = entry.last;
    tail.events += entry.events;
  }
  unsorted_.clear();
}

Tail Journal::tail(RoomCode code) {
  sort_into_tails();
  const auto found = tails_.find(code);
  return found != tails_.end() ? found->second : Tail();
}

void Journal::fold(RoomCode code) {
  sort_into_tails();
  // A tail with a gap is folded as it is. Its length gives it away whenever it is read.
  if (const auto taken = tails_.extract(code))
    put_log_row(db_, code, {}, taken.mapped().last, taken.mapped().events);
}

bool Journal::erase(RoomCode code) {
  // The folded rows went with the room's. A code can be given out again, so the journal must disown it too.
  sort_into_tails();
  tails_.erase(code);
  std::string erasure;
  put_entry(erasure, {code});
  rows_.add(erasure);
  ++entries_since_fold_;
  return true;
}

void Journal::probe() {
  // It must need new pages, or a full disk would pass.
  db_.run("INSERT INTO journal (entries) VALUES (zeroblob(16384))");
  db_.run("DELETE FROM journal WHERE n = last_insert_rowid()");
}

void Journal::continue_fold() {
  if (!fold_through_) {
    sort_into_tails();
    entries_since_fold_ = 0;
    fold_through_ = rows_.last_row();
    for (const auto& [code, tail] : tails_) folding_.push_back(code);
    std::ranges::sort(folding_);  // Neighbouring rooms share pages.
  }
  for (std::size_t step = 0; step < kRoomsPerStep && !folding_.empty(); ++step) {
    fold(folding_.back());
    folding_.pop_back();
  }
  if (folding_.empty() && !rows_.delete_some(*fold_through_)) fold_through_.reset();
}

}  // namespace gomoku::store
