#include "store/sqlite/data_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/database.h"

namespace gomoku::store {

namespace fs = std::filesystem;

fs::path database_file(const fs::path& folder) { return folder / "gomoku.db"; }

fs::path existing_database_file(const fs::path& folder) {
  if (std::error_code error; fs::exists(database_file(folder), error)) return database_file(folder);
  throw Failure("there is no database in " + folder.string() + "; name the server's folder with --data");
}

DataFolder::DataFolder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  lock_ = error ? -1 : ::open((folder / "gomoku.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock_ < 0) {
    if (!error) error.assign(errno, std::generic_category());
    throw Failure("cannot write to the data folder " + folder.string() + ": " + error.message());
  }
  // The kernel drops the lock when the process ends, however it ends.
  if (::flock(lock_, LOCK_EX | LOCK_NB) != 0) {
    ::close(lock_);
    throw Failure("another gomoku server is already using the data folder " + folder.string());
  }
}

DataFolder::~DataFolder() { ::close(lock_); }

}  // namespace gomoku::store
