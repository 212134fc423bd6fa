#include "app/damage_report.h"

#include "app/commands.h"
#include "os/draft_file.h"
#include "service/service.h"
#include "store/check.h"
#include "store/copy.h"
#include "store/sqlite/connection.h"

namespace gomoku::app {

void DamageReport::check(store::Database& db) {
  check_store(db, service::schema_parts(), std::bind_front(&DamageReport::add, this));
}

void DamageReport::check_file(const std::filesystem::path& file) {
  // The size first: opening an empty file would delete its write-ahead log.
  if (std::filesystem::file_size(file) == 0) return add("database: it has been emptied");
  std::unique_ptr<store::Database> db;
  try {
    db = store::connect_sqlite(file);
  } catch (const store::Damage& damage) {
    return add(std::string("database: ") + damage.what());
  }
  if (!check_sqlite_file(*db, std::bind_front(&DamageReport::add, this))) return;
  if (schema_version(*db) == 0) return add("database: it has been emptied");
  if (!needs_migration(*db, service::schema_parts())) return check(*db);

  const os::DraftFile draft(std::filesystem::temp_directory_path() / "gomoku");
  store::snapshot_sqlite(file, draft.path());
  const auto copy = store::connect_sqlite(draft.path());
  migrate(*copy, service::schema_parts());
  check(*copy);
}

void DamageReport::add(const std::string& line) {
  ++count_;
  out_ << line << '\n' << std::flush;
}

void DamageReport::finish(const std::string& outcome) const {
  if (count_ > 0)
    throw DamageFound("damage was found in " + std::to_string(count_) +
                      (count_ == 1 ? " place; " : " places; ") + outcome);
}

}  // namespace gomoku::app
