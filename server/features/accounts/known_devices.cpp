#include "features/accounts/known_devices.h"

namespace gomoku::accounts {
namespace {

constexpr int kMostDevices = 20;

constexpr std::array kSteps{store::Migration{R"sql(
CREATE TABLE known_devices (
  player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  digest  TEXT NOT NULL,
  used_at INTEGER NOT NULL,
  PRIMARY KEY (player, digest)
) WITHOUT ROWID;
)sql"}};

}  // namespace

constexpr store::SchemaPart kSchema{"accounts", kSteps};

void remember_device(store::Database& db, room::PlayerId id, const std::string& digest, std::int64_t now) {
  if (digest.empty()) return;
  db.run(
      "INSERT INTO known_devices (player, digest, used_at) SELECT id, ?2, ?3 FROM players WHERE id = ?1 "
      "ON CONFLICT (player, digest) DO UPDATE SET used_at = ?3",
      id, digest, now);
  db.run(
      "DELETE FROM known_devices WHERE player = ?1 AND digest NOT IN "
      "(SELECT digest FROM known_devices WHERE player = ?1 ORDER BY used_at DESC LIMIT ?2)",
      id, kMostDevices);
}

bool is_known_device(store::Database& db, room::PlayerId id, const std::string& digest) {
  return db.value<int>("SELECT 1 FROM known_devices WHERE player = ?1 AND digest = ?2", id, digest)
      .has_value();
}

}  // namespace gomoku::accounts
