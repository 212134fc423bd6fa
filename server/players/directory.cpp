#include "players/directory.h"

#include "store/columns.h"

#define SELECT_PLAYER                                                                                     \
  "SELECT id, name, password, wechat IS NOT NULL, banned, seen_at, created_at, wins, losses, draws FROM " \
  "players "

namespace gomoku::players {
namespace {

using store::Rows;
using store::take_column;

constexpr std::array<std::string_view, 1> kTransientTables{"player_changes"};

std::optional<Player> take_player(Rows rows) {
  if (!rows.next()) return std::nullopt;
  Player player;
  rows.into(player.id, player.name, player.password, player.has_wechat, player.banned, player.seen_at,
            player.created_at, player.wins, player.losses, player.draws);
  return player;
}

/// Each database has its own idea of lower case.
std::string login_of(std::string name) {
  for (char& c : name) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return name;
}

bool is_name_taken(Database& db, const std::string& name, PlayerId asker) {
  const auto holder = find_account(db, name);
  return holder && holder->id != asker;
}

void announce_change(Database& db, PlayerId id) {
  // Not a sequence: numbers must follow the order of commits, or a node that polls could step over one.
  if (db.is_postgres())
    db.run_script("SELECT pg_advisory_xact_lock(x'6368616e676573'::int8)");  // It spells changes.
  const auto last = db.value<std::int64_t>("SELECT max(n) FROM player_changes").value_or(0);
  db.run("INSERT INTO player_changes (n, player) VALUES (?1, ?2)", last + 1, id);
  db.run("DELETE FROM player_changes WHERE n < ?1", last - 1000);
}

}  // namespace

constexpr store::SchemaPart kSchema{"players", {}, kTransientTables};

std::optional<Player> find_player(Database& db, PlayerId id) {
  return take_player(db.query(SELECT_PLAYER "WHERE id = ?1", id));
}

Expected<PlayerId> known_player(Database& db, const std::string& id_text) {
  const auto id = room::parse_id<PlayerId>(id_text);
  if (!id || !find_player(db, *id)) return refuse(no_such_player());
  return *id;
}

std::optional<Player> find_player_by_token(Database& db, const std::string& digest) {
  return take_player(
      db.query(SELECT_PLAYER "WHERE id = (SELECT player FROM tokens WHERE digest = ?1)", digest));
}

std::optional<Player> find_player_by_wechat(Database& db, const std::string& openid) {
  return take_player(db.query(SELECT_PLAYER "WHERE wechat = ?1", openid));
}

std::optional<Player> find_account(Database& db, const std::string& name) {
  return take_player(db.query(SELECT_PLAYER "WHERE login = ?1", login_of(name)));
}

std::vector<PlayerId> players_named(Database& db, const std::string& name) {
  return take_column<PlayerId>(
      db.query("SELECT id FROM players WHERE name = ?1 ORDER BY created_at DESC", name));
}

void add_guest(Database& db, PlayerId id, const std::string& name, std::int64_t now) {
  db.run("INSERT INTO players (id, name, created_at, seen_at) VALUES (?1, ?2, ?3, ?3)", id, name, now);
}

void mark_seen(Database& db, PlayerId id, std::int64_t now) {
  db.run("UPDATE players SET seen_at = ?2 WHERE id = ?1 AND seen_at IS NOT NULL", id, now);
}

bool rename_player(Database& db, PlayerId id, const std::string& name) {
  const auto player = find_player(db, id);
  if (player && player->password && is_name_taken(db, name, id)) return false;
  db.run("UPDATE players SET name = ?2, login = CASE WHEN login IS NOT NULL THEN ?3 END WHERE id = ?1", id,
         name, login_of(name));
  announce_change(db, id);
  return true;
}

bool make_account(Database& db, PlayerId id, const std::string& name, const std::string& password_hash) {
  if (is_name_taken(db, name, id)) return false;
  db.run("UPDATE players SET name = ?2, login = ?3, password = ?4, seen_at = NULL WHERE id = ?1", id, name,
         login_of(name), password_hash);
  announce_change(db, id);
  return true;
}

void set_password(Database& db, PlayerId id, const std::string& password_hash) {
  db.run("UPDATE players SET password = ?2 WHERE id = ?1", id, password_hash);
}

bool tie_to_wechat(Database& db, PlayerId id, const std::string& openid) {
  return db.run("UPDATE players SET wechat = ?2, seen_at = NULL WHERE id = ?1 AND wechat IS NULL", id,
                openid) > 0;
}

void set_banned(Database& db, PlayerId id, bool banned) {
  db.run("UPDATE players SET banned = ?2 WHERE id = ?1", id, banned);
  announce_change(db, id);
}

void delete_player(Database& db, PlayerId id) {
  db.run("DELETE FROM players WHERE id = ?1", id);
  announce_change(db, id);
}

bool add_token(Database& db, PlayerId id, const std::string& digest) {
  return db.run("INSERT INTO tokens (digest, player) SELECT ?2, id FROM players WHERE id = ?1", id, digest) >
         0;
}

void revoke_token(Database& db, PlayerId id, const std::string& digest) {
  db.run("DELETE FROM tokens WHERE digest = ?1", digest);
  announce_change(db, id);
}

void revoke_tokens(Database& db, PlayerId id, const std::string& except_digest) {
  db.run("DELETE FROM tokens WHERE player = ?1 AND digest <> ?2", id, except_digest);
  announce_change(db, id);
}

std::vector<PlayerId> guests_unseen_since(Database& db, std::int64_t since, int limit) {
  return take_column<PlayerId>(
      db.query("SELECT id FROM players WHERE seen_at < ?1 ORDER BY seen_at LIMIT ?2", since, limit));
}

void expire_guest(Database& db, PlayerId id, std::int64_t unseen_since) {
  if (db.run("UPDATE players SET seen_at = NULL WHERE id = ?1 AND seen_at < ?2", id, unseen_since) == 0)
    return;
  db.run("DELETE FROM tokens WHERE player = ?1", id);
  db.run("DELETE FROM players WHERE id = ?1 AND wins + losses + draws = 0", id);
}

PlayerChanges player_changes(Database& db, std::int64_t after) {
  PlayerChanges found{.last = after};
  Rows rows = db.query(
      "SELECT n, player, name, coalesce(banned, 1) FROM player_changes LEFT JOIN players ON id = player "
      "WHERE n > ?1 "
      "ORDER BY n",
      after);
  while (rows.next()) {
    PlayerChange& change = found.changes.emplace_back();
    rows.into(found.last, change.id, change.name, change.is_shut_out);
    if (change.is_shut_out) continue;
    change.digests =
        take_column<std::string>(db.query("SELECT digest FROM tokens WHERE player = ?1", change.id));
  }
  return found;
}

}  // namespace gomoku::players
