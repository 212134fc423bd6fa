#include "gomocup/input.h"

#include <algorithm>
#include <istream>
#include <utility>

#include "gomocup/command.h"

namespace gomoku::gomocup {
namespace {

/// Longer lines are cut; no command comes near it.
constexpr std::size_t kMaxLine = 4096;

std::string read_line(std::istream& in) {
  std::string line;
  for (char letter = 0; in.get(letter);) {
    if (letter != '\r' && letter != '\n') {
      if (line.size() < kMaxLine) line += letter;
    } else if (!line.empty()) {
      break;
    }
  }
  return line;
}

}  // namespace

Input::Input(std::istream& in) : reader_([this, &in] { read(in); }) {}

void Input::read(std::istream& in) {
  std::uint64_t batch = 0;
  bool yixin = false;
  for (bool ended = false; !ended;) {
    // One byte may be left over from a CRLF.
    if (in.rdbuf()->in_avail() <= 1) ++batch;
    const std::string line = read_line(in);
    const Command command = split(line);
    ended = line.empty() || command.name == "END";
    yixin = yixin || command.is_yixin();

    const std::lock_guard lock(mutex_);
    if (command.name == "END" && batch > batch_) {
      // Yixin-Board sends commands during an analysis that has no end, and wants no answers once it quits.
      const bool answers_wanted = std::ranges::any_of(lines_, [&](const Line& waiting) {
        return yixin ? waiting.batch == batch && waiting.name != "YXSTOP" : waiting.name != "INFO";
      });
      interrupted_ = !answers_wanted;
    }
    if (command.name == "YXSTOP") ++waiting_stops_;
    lines_.push_back({ended ? "END" : line, command.name, batch});
    arrived_.notify_one();
  }
}

std::string Input::next() {
  std::unique_lock lock(mutex_);
  arrived_.wait(lock, [this] { return !lines_.empty(); });
  Line line = std::move(lines_.front());
  lines_.pop_front();
  batch_ = line.batch;
  if (line.name == "YXSTOP") --waiting_stops_;
  return std::move(line.text);
}

std::optional<std::string> Input::next_urgent() {
  const std::lock_guard lock(mutex_);
  if (waiting_stops_ > 0) return "YXSTOP";
  for (Line& line : lines_) {
    // What follows another command is meant for that command's time.
    if (line.name != "INFO") break;
    if (line.batch > batch_ && !std::exchange(line.given_as_urgent, true)) return line.text;
  }
  return std::nullopt;
}

}  // namespace gomoku::gomocup
