#include "store/sqlite/journal.h"

#include <algorithm>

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
  appends_since_fold_ = 0;
  // A fold that was cut short leaves rows in both tables.
  Rows rows = db_.query(
      "SELECT room, last_seq, events FROM journal WHERE NOT EXISTS "
      "(SELECT 1 FROM room_log WHERE room_log.room = journal.room AND room_log.last_seq >= journal.last_seq) "
      "ORDER BY n");
  while (rows.next()) {
    const auto code = rows.take<RoomCode>();
    const auto last_seq = rows.take<Seq>();
    remember(code, last_seq, rows.take<std::string>());
  }
}

void Journal::append(RoomCode code, Seq last_seq, std::string_view events) {
  db_.run("INSERT INTO journal (room, last_seq, events) VALUES (?1, ?2, ?3)", code, last_seq, Blob{events});
  remember(code, last_seq, events);
}

void Journal::remember(RoomCode code, Seq last_seq, std::string_view events) {
  Tail& tail = tails_[code];
  tail.last_seq = last_seq;
  tail.events += events;
  ++appends_since_fold_;
}

std::string Journal::read(RoomCode code) {
  std::string events;
  Rows rows = db_.query("SELECT events FROM room_log WHERE room = ?1 ORDER BY last_seq", code);
  while (rows.next()) events += rows.take<std::string>();
  if (const auto tail = tails_.find(code); tail != tails_.end()) events += tail->second.events;
  return events;
}

void Journal::fold_some() {
  if (folding_.empty()) {
    if (appends_since_fold_ < fold_after_) return;
    start_fold();
  }
  continue_fold(kRoomsPerStep);
}

void Journal::fold_all() {
  start_fold();
  continue_fold(folding_.size());
}

void Journal::start_fold() {
  appends_since_fold_ = 0;
  fold_through_ = db_.value<std::int64_t>("SELECT max(n) FROM journal").value_or(0);
  folding_.clear();
  for (const auto& [code, tail] : tails_) folding_.push_back(code);
  std::ranges::sort(folding_);  // Neighbouring rooms share pages.
}

void Journal::continue_fold(std::size_t rooms) {
  for (; rooms > 0 && !folding_.empty(); --rooms) {
    const auto tail = tails_.extract(folding_.back());
    folding_.pop_back();
    db_.run("INSERT INTO room_log (room, last_seq, events) SELECT code, ?2, ?3 FROM rooms WHERE code = ?1",
            tail.key(), tail.mapped().last_seq, Blob{tail.mapped().events});
  }
  if (folding_.empty()) db_.run("DELETE FROM journal WHERE n <= ?1", fold_through_);
}

}  // namespace gomoku::store
