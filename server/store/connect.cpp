#include "store/connect.h"

#include "store/migrations.h"
#include "store/postgres/connection.h"
#include "store/postgres/notify_channel.h"
#include "store/postgres/shared_log.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/journal.h"

namespace gomoku::store {
namespace {

using Pace = PostgresConnection::Pace;

std::unique_ptr<Database> connect_migrated(const Location& location,
                                           IfMissing if_missing = IfMissing::create) {
  const bool is_file = location.database.empty();
  const std::filesystem::path file = database_file(location.data);
  try {
    auto db = is_file ? connect_sqlite(file)
                      : std::make_unique<PostgresConnection>(location.database, Pace::patient);
    if (if_missing == IfMissing::create) migrate(*db);
    const std::size_t version = schema_version(*db);
    if (version == 0) throw Failure("it holds no gomoku database");
    if (version < migrations().size())
      throw Failure("it is from an older version; use that one, or start this one's server first");
    return db;
  } catch (const Failure& failure) {
    throw Failure("cannot open the " + (is_file ? "database " + file.string() : "PostgreSQL database") +
                  ": " + failure.what());
  }
}

}  // namespace

std::unique_ptr<RoomLog> open_room_log(Database& db, std::size_t fold_after) {
  if (db.is_postgres()) return std::make_unique<SharedLog>(db);
  return std::make_unique<Journal>(db, fold_after);
}

Connections connect_server(loop::Loop& loop, const Location& location) {
  if (location.database.empty()) {
    Connections connections{std::make_unique<DataFolder>(location.data), connect_migrated(location),
                            connect_migrated(location)};
    // Every commit empties the reader's own cache. Mapping the file spares it a system call for each page.
    connections.reader->run_script("PRAGMA mmap_size = 2000000000");
    return connections;
  }
  connect_migrated(location);
  return {nullptr, std::make_unique<PostgresConnection>(location.database, Pace::prompt),
          std::make_unique<PostgresConnection>(location.database, Pace::prompt),
          open_notify_channel(loop, location.database)};
}

std::unique_ptr<Database> connect_tool(const Location& location, IfMissing if_missing) {
  if (location.database.empty() && if_missing == IfMissing::refuse) existing_database_file(location.data);
  return connect_migrated(location, if_missing);
}

}  // namespace gomoku::store
