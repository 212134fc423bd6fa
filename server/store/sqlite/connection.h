// A `Database` in a SQLite file.
#pragma once

#include <filesystem>

#include "store/database.h"

namespace gomoku::store {

/// Creates the file if need be. Throws `Failure`.
std::unique_ptr<Database> connect_sqlite(const std::filesystem::path& file);

}  // namespace gomoku::store
