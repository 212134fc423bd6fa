// The schema, as a list of steps from an empty file. Its version is the number of steps taken.
#pragma once

#include <span>
#include <string_view>

#include "store/sqlite/database.h"

namespace gomoku::store {

/// Add steps at the end; never edit a released one.
std::span<const std::string_view> migrations();

/// Takes the missing steps in one transaction. Throws, and changes nothing, if the database is from a
/// newer version or from another program.
void migrate(Database& db, std::span<const std::string_view> steps = migrations());

}  // namespace gomoku::store
