// A fixture that runs each test on an empty SQLite folder and on an empty PostgreSQL database.
#pragma once

#include <gtest/gtest.h>

#include "logging/log.h"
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

class BothStores : public ::testing::TestWithParam<bool> {
 protected:
  EmptyStore place{GetParam()};
};

#define ON_BOTH_STORES(suite)                          \
  INSTANTIATE_TEST_SUITE_P(, suite, ::testing::Bool(), \
                           [](const auto& run) { return run.param ? "postgres" : "sqlite"; })

}  // namespace gomoku::store
