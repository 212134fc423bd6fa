#include "store/sqlite/journal.h"

#include <algorithm>

#include "store/event_codec.h"

namespace gomoku::store {
namespace {

/// Adds about a millisecond to a commit.
constexpr std::size_t kRoomsPerStep = 64;

}  // namespace

using room::RoomCode;
using room::Seq;

void Journal::recover() {
  tails_.clear();
  folding_.clear();
  entries_since_fold_ = 0;
  for (Rows rows = db_.query("SELECT entries FROM journal ORDER BY n"); rows.next();) {
    const auto row = rows.take<std::string>();
    for (std::string_view rest = row; !rest.empty();) {
      const auto code = static_cast<RoomCode>(take_number(rest));
      const auto last = static_cast<Seq>(take_number(rest));
      const std::string_view events = rest.substr(0, take_number(rest));
      rest.remove_prefix(events.size());
      const auto [tail, is_new] = tails_.try_emplace(code);
      // A fold leaves some entries in both tables.
      if (is_new)
        tail->second.last =
            db_.value<Seq>("SELECT max(last_seq) FROM room_log WHERE room = ?1", code).value_or(Seq{});
      if (last > tail->second.last) remember(tail->second, last, events);
    }
  }
}

void Journal::append(std::span<Entry* const> entries) {
  if (entries.empty()) return;
  std::string row;
  for (Entry* entry : entries) {
    put_number(row, static_cast<std::int64_t>(entry->code));
    put_number(row, static_cast<std::int64_t>(entry->last));
    put_number(row, std::ssize(entry->events));
    row += entry->events;
    remember(tails_[entry->code], entry->last, entry->events);
    entry->is_stored = true;
  }
  db_.run("INSERT INTO journal (entries) VALUES (?1)", Blob{row});
  if (folding_.empty() && entries_since_fold_ >= fold_after_) start_fold();
  if (!folding_.empty()) continue_fold(kRoomsPerStep);
}

void Journal::remember(Tail& tail, Seq last, std::string_view events) {
  tail.last = last;
  tail.events += events;
  ++entries_since_fold_;
}

std::string Journal::read(RoomCode code) {
  std::string events;
  Rows rows = db_.query("SELECT events FROM room_log WHERE room = ?1 ORDER BY last_seq", code);
  while (rows.next()) events += rows.take<std::string>();
  if (const auto tail = tails_.find(code); tail != tails_.end()) events += tail->second.events;
  return events;
}

void Journal::erase(RoomCode code) {
  // The folded rows went with the room's. A code can be given out again, so the journal must lose it too.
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
