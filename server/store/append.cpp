#include "store/append.h"

#include <map>

#include "store/failures.h"
#include "store/postgres/binary.h"
#include "store/snapshot.h"

namespace gomoku::store {
namespace {

/// No other node may change such a row between our reading and writing it. Taking a commit's rows all at
/// once, in one order, keeps two nodes from waiting on each other.
void lock_rows(Database& db, std::span<Append* const> appends) {
  std::map<std::string_view, PostgresArray> tables;
  for (const Append* append : appends) {
    for (const RowKey& row : append->effects->locks)
      tables.try_emplace(row.table, Value::Type::integer).first->second.add(row.id);
  }
  for (const auto& [table, ids] : tables) {
    db.run("SELECT FROM " + std::string(table) + " WHERE id = ANY (?1::int8[]) ORDER BY id FOR NO KEY UPDATE",
           ids.blob());
  }
}

void record_own_rows(Database& db, RoomLog& log, const Entry& entry, const Effects& effects) {
  if (effects.record) effects.record(db);
  if (effects.snapshot.empty()) return;
  // So that no row of the log has events from both sides of the snapshot.
  log.fold(entry.code);
  put_snapshot(db, entry.code, entry.last, effects.snapshot);
}

}  // namespace

void store_appends(Database& db, RoomLog& log, std::span<Append> appends) {
  std::vector<Entry*> entries;
  entries.reserve(appends.size());
  for (Append& append : appends) {
    append.entry.is_stored = false;
    append.outcome = Appended::stored;
    if (append.effects && append.effects->admit)
      run_part(append.has_failed, [&] { append.outcome = append.effects->admit(db); });
    if (!append.has_failed && append.outcome == Appended::stored) entries.push_back(&append.entry);
  }
  log.append(entries);
  std::vector<Append*> sharing;
  for (Append& append : appends) {
    if (append.has_failed || append.outcome == Appended::declined) continue;
    if (!append.entry.is_stored) {
      append.outcome = log.holds(append.entry) ? Appended::stored : Appended::conflict;
    } else if (append.effects) {
      run_part(append.has_failed, [&] { record_own_rows(db, log, append.entry, *append.effects); });
      if (append.effects->record_shared) sharing.push_back(&append);
    }
  }
  if (db.is_postgres()) lock_rows(db, sharing);
  for (Append* append : sharing) run_part(append->has_failed, [&] { append->effects->record_shared(db); });
}

}  // namespace gomoku::store
