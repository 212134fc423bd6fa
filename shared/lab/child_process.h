// A program that runs beside ours, and is spoken to in lines.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>

namespace gomoku::lab {

/// Every failure throws `std::runtime_error` with the program's path and the cause; the process is then of no
/// more use. It is killed when this object goes.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Starts the program in its own folder.
  explicit ChildProcess(const std::filesystem::path& path);
  ~ChildProcess();

  void write(const std::string& text, Deadline deadline);
  /// The next line that is not empty, without its ending: CRLF, LF or CR.
  std::string read_line(Deadline deadline);

 private:
  /// Keeps Boost's headers, which are slow to compile, in one file.
  struct Handles;

  /// Runs the operation that has been started until it ends.
  void wait(Deadline deadline);
  [[noreturn]] void fail(const std::string& what) const;

  std::string name_;
  std::string unread_;
  std::unique_ptr<Handles> handles_;
};

}  // namespace gomoku::lab
