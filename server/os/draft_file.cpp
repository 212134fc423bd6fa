#include "os/draft_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace gomoku::os {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& path, int error) {
  throw std::system_error(error, std::generic_category(), "cannot write " + path.string());
}

void sync_to_disk(const fs::path& path) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) fail_to_write(path, errno);
  const int error = ::fsync(file) == 0 ? 0 : errno;
  ::close(file);
  if (error != 0) fail_to_write(path, error);
}

}  // namespace

DraftFile::DraftFile(const fs::path& beside) : path_(beside.string() + ".draft-XXXXXX") {
  const int file = ::mkstemp(path_.data());
  if (file < 0) fail_to_write(beside, errno);
  ::close(file);
}

DraftFile::~DraftFile() { ::unlink(path_.c_str()); }

void DraftFile::keep_as(const fs::path& file) const {
  sync_to_disk(path_);
  fs::rename(path_, file);
  sync_to_disk(fs::absolute(file).parent_path());
}

}  // namespace gomoku::os
