// Copying a whole store: to a file, and from one kind of database to the other.
#pragma once

#include <filesystem>
#include <functional>

#include "store/migrations.h"

namespace gomoku::store {

/// Writes the SQLite database `source`, as it is at one moment, to the new or empty file `target`. It takes
/// any version of the schema, and changes nothing in the source.
void snapshot_sqlite(const std::filesystem::path& source, const std::filesystem::path& target);

/// Throws unless the SQLite database holds nothing that a copy would carry.
void require_empty(Database& sqlite, SchemaParts parts);

using Progress = std::function<void(std::string_view table, std::int64_t done, std::int64_t total)>;

/// Copies `source`, as it is at one moment, into the empty `target`. One is SQLite and the other PostgreSQL,
/// and both have the current schema. Everything is read back and compared before the one commit.
void copy_store(Database& source, Database& target, SchemaParts parts, const Progress& progress);

}  // namespace gomoku::store
