// A fixture that runs each test on an empty SQLite folder and on an empty PostgreSQL database.
#pragma once

#include <gtest/gtest.h>

#include "logging/log.h"
#include "room/ids.h"
#include "store/connect.h"
#include "store/postgres/connection.h"
#include "store/sqlite/connection.h"
#include "support/fake_loop.h"

namespace gomoku::store {

class EmptyStore {
 public:
  explicit EmptyStore(bool is_postgres) {
    logging::set_level(logging::Level::off);
    if (!is_postgres) return;
    const char* url = std::getenv("GOMOKU_TEST_POSTGRES");
    if (url == nullptr) throw Failure("run this under scripts/postgres run");
    // A schema is much quicker to make than a database.
    const std::string schema = std::to_string(std::hash<std::string>()(folder_.path));
    location.database = std::string(url) + "?options=-csearch_path%3Dt_" + schema;
    connect()->run_script("CREATE SCHEMA t_" + schema);
  }

  /// With no migration.
  std::unique_ptr<Database> connect() const {
    if (location.database.empty()) return connect_sqlite(database_file(location.data));
    return std::make_unique<PostgresConnection>(location.database, PostgresConnection::Pace::patient);
  }

 private:
  testing::ScratchFolder folder_;

 public:
  Location location{folder_.path};
};

/// The least that lets a room have a log.
inline void add_room_row(Database& db, room::RoomCode code) {
  db.run(
      "INSERT INTO rooms (code, listed, rule, size, opening, rated, increment_ms, per_move, touched_at) "
      "VALUES (?1, 1, 'freestyle', 15, 'free', 0, 0, 0, 0)",
      code);
}

class BothStores : public ::testing::TestWithParam<bool> {
 protected:
  EmptyStore place{GetParam()};
};

#define ON_BOTH_STORES(suite)                          \
  INSTANTIATE_TEST_SUITE_P(, suite, ::testing::Bool(), \
                           [](const auto& run) { return run.param ? "postgres" : "sqlite"; })

}  // namespace gomoku::store
