// Reading a whole store to find what is damaged.
#pragma once

#include "store/migrations.h"

namespace gomoku::store {

/// Reads `db` as it is at one moment, and changes nothing. It must have the current schema.
void check_store(Database& db, SchemaParts parts, const DamageList& found);

/// What SQLite finds wrong with its own pages and indexes. False if there is anything.
bool check_sqlite_file(Database& db, const DamageList& found);

}  // namespace gomoku::store
