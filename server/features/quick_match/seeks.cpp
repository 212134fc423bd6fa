#include "features/quick_match/seeks.h"

#include "store/columns.h"

namespace gomoku::quick_match {
namespace {

using store::Database;

constexpr std::array kSteps{store::Migration{"ALTER TABLE seeks ADD rated INTEGER NOT NULL DEFAULT 1"}};
constexpr std::array<std::string_view, 1> kTransientTables{"seeks"};

}  // namespace

constexpr store::SchemaPart kSchema{"quick_match", kSteps, kTransientTables};

void put_seek(Database& db, const Seek& seek) {
  db.run(
      "INSERT INTO seeks (id, player, node, rule, rating, since, rated) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
      "ON CONFLICT (player) DO UPDATE SET id = ?1, node = ?3, rule = ?4, rating = ?5, since = ?6, rated = "
      "?7, "
      "room = NULL WHERE seeks.id <> ?1",
      seek.id, seek.player, seek.node, name_of(seek.pool.rule), seek.rating, seek.since, seek.pool.rated);
}

void delete_seek(Database& db, SeekId id) { db.run("DELETE FROM seeks WHERE id = ?1", id); }

std::optional<room::RoomCode> withdraw_seek(Database& db, SeekId id) {
  db.run("DELETE FROM seeks WHERE id = ?1 AND room IS NULL", id);
  return db.value<room::RoomCode>("SELECT room FROM seeks WHERE id = ?1", id);
}

std::vector<Seek> all_seeks(Database& db) {
  std::vector<Seek> seeks;
  store::Rows rows =
      db.query("SELECT id, player, node, rating, since, room, rated, rule FROM seeks ORDER BY since, id");
  while (rows.next()) {
    Seek& seek = seeks.emplace_back();
    rows.into(seek.id, seek.player, seek.node, seek.rating, seek.since, seek.room, seek.pool.rated);
    seek.pool.rule = store::take_name<rules::Rule>(rows);
  }
  return seeks;
}

bool answer_seeks(Database& db, const SeekPair& seeks, room::RoomCode code) {
  if (db.run("UPDATE seeks SET room = ?3 WHERE id IN (?1, ?2) AND room IS NULL", seeks[0], seeks[1], code) ==
      2)
    return true;
  db.run("UPDATE seeks SET room = NULL WHERE id IN (?1, ?2) AND room = ?3", seeks[0], seeks[1], code);
  return false;
}

}  // namespace gomoku::quick_match
