// The schema, as lists of steps from an empty database: the store's own list, and one for each feature that
// keeps something. A list's version is the number of its steps that have been taken.
#pragma once

#include <functional>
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
  /// What SQL cannot do. It runs first, and throws if the step must not be taken now.
  void (*code)(Database&) = nullptr;
};

/// Takes a line that names something damaged, and says how.
using DamageList = std::function<void(const std::string& line)>;

/// A feature's share of the schema. Its steps may only add, so that a server which does not know the newest
/// of them can run beside one that does. Add steps at the end; never edit a released one.
struct SchemaPart {
  std::string_view name;
  std::span<const Migration> steps;
  /// Tables whose rows matter only to running servers, and so are not copied.
  std::span<const std::string_view> transient_tables;
  /// Reads all that the feature keeps, for `gomoku check`.
  void (*check)(Database&, const DamageList&) = nullptr;
};

using SchemaParts = std::span<const SchemaPart>;

/// The store's own steps, in schema.cpp. A server that does not know them all refuses the database.
std::span<const Migration> migrations();

/// Zero for an empty database. Throws if it is from another program, or has taken more than `newest` steps.
std::size_t schema_version(Database& db, std::size_t newest = migrations().size());

/// Takes the missing steps in one transaction, once however many processes try. Throws as `schema_version`
/// does, and then changes nothing.
void migrate(Database& db, SchemaParts parts, std::span<const Migration> steps = migrations());

bool needs_migration(Database& db, SchemaParts parts);

/// Throws unless the database has taken exactly the steps that this program knows.
void require_current(Database& db, SchemaParts parts);

}  // namespace gomoku::store
