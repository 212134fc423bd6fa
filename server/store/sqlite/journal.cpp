#include "store/sqlite/journal.h"

#include <algorithm>

#include "store/event_codec.h"

namespace gomoku::store {
namespace {

/// Adds about a millisecond to a commit.
constexpr std::size_t kRoomsPerStep = 64;
constexpr std::size_t kMostUnsorted = 128 << 10;

struct Packed {
  room::RoomCode code;
  room::Seq last;
  std::string_view events;
};

Packed take_packed(std::string_view& row) {
  Packed entry{static_cast<room::RoomCode>(take_number(row)), static_cast<room::Seq>(take_number(row))};
  const std::int64_t size = take_number(row);
  entry.events = row.substr(0, size);
  row.remove_prefix(entry.events.size());
  return entry;
}

}  // namespace

using room::RoomCode;
using room::Seq;

void Journal::recover() {
  unsorted_.clear();
  tails_.clear();
  folding_.clear();
  entries_since_fold_ = 0;
  for (Rows rows = db_.query("SELECT entries FROM journal ORDER BY n"); rows.next();)
    unsorted_ += rows.take<std::string>();
  // A fold leaves some entries in both tables.
  for (std::string_view rest = unsorted_; !rest.empty(); ++entries_since_fold_) {
    const auto [tail, is_new] = tails_.try_emplace(take_packed(rest).code);
    if (!is_new) continue;
    tail->second.last =
        db_.value<Seq>("SELECT max(last_seq) FROM room_log WHERE room = ?1", tail->first).value_or(Seq{});
  }
  sort_into_tails();
  unsorted_.shrink_to_fit();
}

void Journal::append(std::span<Entry* const> entries) {
  if (entries.empty()) return;
  const std::size_t start = unsorted_.size();
  for (Entry* entry : entries) {
    put_number(unsorted_, static_cast<std::int64_t>(entry->code));
    put_number(unsorted_, static_cast<std::int64_t>(entry->last));
    put_number(unsorted_, std::ssize(entry->events));
    unsorted_ += entry->events;
    entry->is_stored = true;
  }
  db_.run("INSERT INTO journal (entries) VALUES (?1)", Blob{std::string_view(unsorted_).substr(start)});
  entries_since_fold_ += entries.size();
  if (unsorted_.size() > kMostUnsorted) sort_into_tails();
  if (folding_.empty() && entries_since_fold_ >= fold_after_) start_fold();
  if (!folding_.empty()) continue_fold(kRoomsPerStep);
}

void Journal::sort_into_tails() {
  for (std::string_view rest = unsorted_; !rest.empty();) {
    const Packed entry = take_packed(rest);
    Tail& tail = tails_[entry.code];
    if (entry.last <= tail.last) continue;
    tail.last = entry.last;
    tail.events += entry.events;
  }
  unsorted_.clear();
}

std::string Journal::read(RoomCode code) {
  sort_into_tails();
  std::string events;
  Rows rows = db_.query("SELECT events FROM room_log WHERE room = ?1 ORDER BY last_seq", code);
  while (rows.next()) events += rows.take<std::string>();
  if (const auto tail = tails_.find(code); tail != tails_.end()) events += tail->second.events;
  return events;
}

void Journal::erase(RoomCode code) {
  // The folded rows went with the room's. A code can be given out again, so the journal must lose it too.
  sort_into_tails();
  if (folding_.empty() && !tails_.contains(code)) return;
  start_fold();
  continue_fold(folding_.size());
  tails_.clear();
}

void Journal::probe() {
  // It must need new pages, or a full disk would pass.
  db_.run("INSERT INTO journal (entries) VALUES (zeroblob(16384))");
  db_.run("DELETE FROM journal WHERE n = last_insert_rowid()");
}

void Journal::start_fold() {
  sort_into_tails();
  entries_since_fold_ = 0;
  fold_through_ = db_.value<std::int64_t>("SELECT max(n) FROM journal").value_or(0);
  folding_.clear();
  for (const auto& [code, tail] : tails_) folding_.push_back(code);
  std::ranges::sort(folding_);  // Neighbouring rooms share pages.
}

void Journal::continue_fold(std::size_t rooms) {
  for (; rooms > 0 && !folding_.empty(); --rooms) {
    const auto found = tails_.find(folding_.back());
    folding_.pop_back();
    auto& [code, tail] = *found;
    if (tail.events.empty()) {
      tails_.erase(found);
      continue;
    }
    db_.run("INSERT INTO room_log (room, last_seq, events) SELECT code, ?2, ?3 FROM rooms WHERE code = ?1",
            code, tail.last, Blob{tail.events});
    std::string().swap(tail.events);
  }
  if (folding_.empty()) db_.run("DELETE FROM journal WHERE n <= ?1", fold_through_);
}

}  // namespace gomoku::store
