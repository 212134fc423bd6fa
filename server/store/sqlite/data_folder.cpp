#include "store/sqlite/data_folder.h"

#include <system_error>

#include "store/database.h"

namespace gomoku::store {

namespace fs = std::filesystem;

namespace {

os::FileLock create_and_lock(const fs::path& folder) {
  try {
    if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
    return os::FileLock(folder / "gomoku.lock");
  } catch (const std::system_error& error) {
    throw Failure("cannot write to the data folder " + folder.string() + ": " + error.code().message());
  }
}

}  // namespace

fs::path database_file(const fs::path& folder) { return folder / "gomoku.db"; }

fs::path existing_database_file(const fs::path& folder) {
  if (std::error_code error; fs::exists(database_file(folder), error)) return database_file(folder);
  throw Failure("there is no database in " + folder.string() + "; name the server's folder with --data");
}

DataFolder::DataFolder(const fs::path& folder) : lock_(create_and_lock(folder)) {
  if (!lock_.is_held()) {
    throw Failure("another gomoku server is already using the data folder " + folder.string());
  }
}

}  // namespace gomoku::store
