#include "gomocup/input.h"

#include <cctype>
#include <istream>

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

bool is_end(const std::string& line) {
  std::string word;
  for (const unsigned char letter : line) {
    if (std::isspace(letter) == 0) {
      word += static_cast<char>(std::toupper(letter));
    } else if (!word.empty()) {
      break;
    }
  }
  return word == "END";
}

}  // namespace

Input::Input(std::istream& in) : reader_([this, &in] { read(in); }) {}

void Input::read(std::istream& in) {
  for (bool ended = false; !ended;) {
    const bool written_ahead = in.rdbuf()->in_avail() > 1;
    const std::string line = read_line(in);
    ended = line.empty() || is_end(line);
    const std::lock_guard lock(mutex_);
    interrupted_ = is_end(line) && !written_ahead && lines_.empty();
    lines_.push_back(ended ? "END" : line);
    arrived_.notify_one();
  }
}

std::string Input::next() {
  std::unique_lock lock(mutex_);
  arrived_.wait(lock, [this] { return !lines_.empty(); });
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

}  // namespace gomoku::gomocup
