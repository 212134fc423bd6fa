// Players, their tokens and their passwords. Tokens are stored only as digests.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "room/ids.h"
#include "store/migrations.h"

namespace gomoku::players {

using room::PlayerId;
using store::Database;

extern const store::SchemaPart kSchema;

struct Player {
  PlayerId id{};
  std::string name;
  /// The hash; only an account has one.
  std::optional<std::string> password;
  bool has_wechat = false;
  bool banned = false;
  /// When a guest last used a token. Nothing for those who never expire.
  std::optional<std::int64_t> seen_at;
  std::int64_t created_at = 0;
  int wins = 0;
  int losses = 0;
  int draws = 0;

  /// Known by a token alone.
  bool is_guest() const { return !password && !has_wechat; }
};

std::optional<Player> find_player(Database& db, PlayerId id);
inline Error no_such_player() { return {Code::not_found, "there is no such player"}; }
/// The player whose id a client has spelt so.
Expected<PlayerId> known_player(Database& db, const std::string& id_text);
std::optional<Player> find_player_by_token(Database& db, const std::string& digest);
std::optional<Player> find_player_by_wechat(Database& db, const std::string& openid);
/// Ignores ASCII case.
std::optional<Player> find_account(Database& db, const std::string& name);
/// Guests may share a name.
std::vector<PlayerId> players_named(Database& db, const std::string& name);

void add_guest(Database& db, PlayerId id, const std::string& name, std::int64_t now);
void mark_seen(Database& db, PlayerId id, std::int64_t now);
/// These two are false, and change nothing, if another account has the name.
bool rename_player(Database& db, PlayerId id, const std::string& name);
bool make_account(Database& db, PlayerId id, const std::string& name, const std::string& password_hash);
void set_password(Database& db, PlayerId id, const std::string& password_hash);
/// False if the player is already tied to a WeChat identity.
bool tie_to_wechat(Database& db, PlayerId id, const std::string& openid);
void set_banned(Database& db, PlayerId id, bool banned);
void delete_player(Database& db, PlayerId id);

/// False if the player is gone.
bool add_token(Database& db, PlayerId id, const std::string& digest);
void revoke_token(Database& db, PlayerId id, const std::string& digest);
void revoke_tokens(Database& db, PlayerId id, const std::string& except_digest);

std::vector<PlayerId> guests_unseen_since(Database& db, std::int64_t since, int limit);
/// Signs out a guest who is still unseen since then. One who finished a game keeps their name on it.
void expire_guest(Database& db, PlayerId id, std::int64_t unseen_since);

/// A player as they are now, after a rename, sign-out, ban or deletion.
struct PlayerChange {
  PlayerId id{};
  std::string name;
  /// Banned or deleted.
  bool is_shut_out = false;
  /// The tokens that still work.
  std::vector<std::string> digests;
};

struct PlayerChanges {
  std::vector<PlayerChange> changes;
  /// Pass this as `after` next time.
  std::int64_t last = 0;
};

PlayerChanges player_changes(Database& db, std::int64_t after);

}  // namespace gomoku::players
