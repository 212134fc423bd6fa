// The schema, as a list of steps from an empty database. Its version is the number of steps taken.
#pragma once

#include <span>
#include <string_view>

#include "store/database.h"

namespace gomoku::store {

struct Migration {
  /// In SQLite's words. For PostgreSQL its types are translated.
  std::string_view both;
  // These follow it.
  std::string_view sqlite;
  std::string_view postgres;
};

/// Defined in schema.cpp. Add steps at the end; never edit a released one.
std::span<const Migration> migrations();

/// Zero for an empty database. Throws if it is from another program, or has taken more than `newest` steps.
std::size_t schema_version(Database& db, std::size_t newest = migrations().size());

/// Takes the missing steps in one transaction, once however many processes try. Throws as `schema_version`
/// does, and then changes nothing.
void migrate(Database& db, std::span<const Migration> steps = migrations());

}  // namespace gomoku::store
