// The folder that holds the database, and the lock that keeps a second server out of it.
#pragma once

#include <filesystem>

#include "os/file_lock.h"

namespace gomoku::store {

std::filesystem::path database_file(const std::filesystem::path& folder);

/// Throws `Failure` if there is none.
std::filesystem::path existing_database_file(const std::filesystem::path& folder);

class DataFolder {
 public:
  /// Creates the folder if need be. Throws `Failure` if it cannot be written or another server holds it.
  explicit DataFolder(const std::filesystem::path& folder);

 private:
  os::FileLock lock_;
};

}  // namespace gomoku::store
