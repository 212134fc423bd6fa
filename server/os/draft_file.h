// A file that is written under a temporary name, so that nobody finds half of it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "os/file_lock.h"

namespace gomoku::os {

/// Only its owner can read it, and it is removed unless it is kept: also if the program is killed, and after
/// a power cut by the next draft in that folder. Failures throw `std::system_error`.
class DraftFile {
 public:
  /// Creates an empty file, in a folder of its own whose name starts with `beside`.
  explicit DraftFile(const std::filesystem::path& beside);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  const std::string& path() const { return path_; }

  /// Renames it to `file`.
  void keep_as(const std::filesystem::path& file) const;

 private:
  void start_cleaner();

  std::string folder_;
  std::string path_;
  std::optional<FileLock> lock_;
  /// A process that removes the folder once this end of its pipe is closed, as it is when the program dies.
  int cleaner_ = -1;
  int cleaners_pipe_ = -1;
};

/// On return both the contents and the new name are on the disk. Throws `std::system_error`.
void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace gomoku::os
