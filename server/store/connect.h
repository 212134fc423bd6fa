// Opening whichever database the settings name.
#pragma once

#include "loop/loop.h"
#include "store/channel.h"
#include "store/migrations.h"
#include "store/sqlite/data_folder.h"

namespace gomoku::store {

struct Location {
  /// The folder for SQLite.
  std::string data = "data";
  /// PostgreSQL's URL. If it is set, `data` is unused.
  std::string database;
};

/// What a store runs on.
struct Connections {
  /// SQLite only.
  std::unique_ptr<DataFolder> folder;
  std::unique_ptr<Database> writer;
  std::unique_ptr<Database> reader;
  /// PostgreSQL only.
  std::unique_ptr<Channel> channel;
};

// Both throw `Failure` with a line for the operator.

/// Brings the schema up to date. It refuses a SQLite file that has been emptied.
Connections connect_server(loop::Loop& loop, const Location& location, SchemaParts parts);

enum class IfMissing : std::uint8_t { refuse, create };

/// For a command that may run beside a server. Unless it may create the tables, it migrates nothing.
std::unique_ptr<Database> connect_tool(const Location& location, SchemaParts parts,
                                       IfMissing if_missing = IfMissing::refuse);

}  // namespace gomoku::store
