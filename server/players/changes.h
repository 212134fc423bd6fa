// The record of renames, sign-outs, bans and deletions, by which servers keep their open sockets up to date.
// A player has one row at most, for their latest change, so nobody's changes can push out another's.
#pragma once

#include <map>

#include "room/ids.h"
#include "store/database.h"

namespace gomoku::players {

/// No other node can announce a change until this transaction ends.
void lock_changes(store::Database& db);
void announce_change(store::Database& db, room::PlayerId id);

/// A player as they are now.
struct PlayerChange {
  room::Person person;
  /// Banned or deleted.
  bool is_shut_out = false;
};

using Changes = std::map<room::PlayerId, PlayerChange>;

struct ChangePage {
  Changes changes;
  /// Pass this as `after` next time.
  std::int64_t last = 0;
  bool has_more = false;
};

/// With no `after`, it gives the latest page.
ChangePage changes_after(store::Database& db, std::optional<std::int64_t> after);

}  // namespace gomoku::players
