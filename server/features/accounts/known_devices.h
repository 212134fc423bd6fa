// The devices that have been signed in to each account, by a key that each made up. The key signs nobody in.
// It only gives the device its own allowance of wrong passwords, apart from others at its address.
#pragma once

#include "room/ids.h"
#include "store/migrations.h"

namespace gomoku::accounts {

extern const store::SchemaPart kSchema;

/// Keeps only the latest few. An empty `digest` is ignored.
void remember_device(store::Database& db, room::PlayerId id, const std::string& digest, std::int64_t now);
bool is_known_device(store::Database& db, room::PlayerId id, const std::string& digest);

}  // namespace gomoku::accounts
