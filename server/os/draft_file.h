// A file that is written under a temporary name, so that nobody finds half of it.
#pragma once

#include <filesystem>
#include <string>

namespace gomoku::os {

/// Only its owner can read it, and it is removed unless it is kept. Failures throw `std::system_error`.
class DraftFile {
 public:
  /// Creates an empty file whose name starts with `beside`.
  explicit DraftFile(const std::filesystem::path& beside);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  const std::string& path() const { return path_; }

  /// Renames it to `file`. On return both the contents and the name are on the disk.
  void keep_as(const std::filesystem::path& file) const;

 private:
  std::string path_;
};

}  // namespace gomoku::os
