// Checks a store for the commands, and says what is damaged.
#pragma once

#include <filesystem>
#include <ostream>

#include "store/database.h"

namespace gomoku::app {

class DamageReport {
 public:
  /// Each damage is a line on `out`.
  explicit DamageReport(std::ostream& out) : out_(out) {}

  /// It must have the current schema.
  void check(store::Database& db);
  /// A SQLite file of any version. It is left as it is.
  void check_file(const std::filesystem::path& file);

  /// Throws `DamageFound` if there was any. `outcome` ends its line.
  void finish(const std::string& outcome) const;

 private:
  void add(const std::string& line);

  std::ostream& out_;
  int count_ = 0;
};

}  // namespace gomoku::app
