// Reads lines on a thread of its own, so that END can stop a search.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <iosfwd>
#include <mutex>
#include <string>
#include <thread>

namespace gomoku::gomocup {

class Input {
 public:
  /// Reads up to END or the end of `in`. Lines end in CRLF, LF or CR.
  explicit Input(std::istream& in);

  /// Waits for a line that is not empty. The end of the input reads as END.
  std::string next();
  /// Whether END arrived while the line last handed out was being answered. A script that was written
  /// ahead, END and all, still gets its answers.
  bool is_interrupted() const { return interrupted_; }

 private:
  void read(std::istream& in);

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::string> lines_;
  std::atomic<bool> interrupted_ = false;
  std::jthread reader_;
};

}  // namespace gomoku::gomocup
