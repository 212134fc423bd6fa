// Opening whichever database the settings name.
#pragma once

#include "loop/loop.h"
#include "store/channel.h"
#include "store/database.h"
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

// Both bring the schema up to date, and throw `Failure` with a line for the operator.

Connections connect_server(loop::Loop& loop, const Location& location);

/// For a command that may run beside a server. A SQLite database must exist already.
std::unique_ptr<Database> connect_tool(const Location& location);

}  // namespace gomoku::store
