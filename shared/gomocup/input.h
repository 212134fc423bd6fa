// Reads lines on a thread of its own, so that some can act on a search that is running.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <iosfwd>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace gomoku::gomocup {

/// A script that was written ahead is answered in order: its END and its INFO wait for their turn. They act
/// on a search only if they were written after the line that started it had been read.
class Input {
 public:
  /// Reads up to END or the end of `in`. Lines end in CRLF, LF or CR.
  explicit Input(std::istream& in);

  /// Waits for a line that is not empty. The end of the input reads as END.
  std::string next();
  /// Whether END arrived while the line last handed out was being answered.
  bool is_interrupted() const { return interrupted_; }
  /// A waiting line that concerns the running search: YXSTOP, or each new INFO once. It keeps its place, so
  /// `next` gives it too.
  std::optional<std::string> next_urgent();

 private:
  struct Line {
    std::string text;
    /// The first word, in upper case.
    std::string name;
    /// Lines that could be read without a wait between them share a batch.
    std::uint64_t batch;
    bool given_as_urgent = false;
  };

  void read(std::istream& in);

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Line> lines_;
  /// Of the line last handed out.
  std::uint64_t batch_ = 0;
  int waiting_stops_ = 0;
  std::atomic<bool> interrupted_ = false;
  std::jthread reader_;
};

}  // namespace gomoku::gomocup
