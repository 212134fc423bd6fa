// A brain with a fake clock, and a manager that speaks to it.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "gomocup/brain.h"
#include "gomocup/input.h"

namespace gomoku::gomocup {

using namespace std::chrono_literals;

class Protocol : public testing::Test {
 protected:
  /// The replies to a script, apart from messages, each followed by `;`. A look at the clock takes 1 ms.
  std::string say(const std::string& script) {
    std::istringstream in(script);
    Input input(in);
    while (brain.handle(input.next())) {
    }
    std::istringstream lines(out.str());
    out.str("");
    message.clear();
    std::string replies;
    for (std::string line; std::getline(lines, line);)
      (line.starts_with("MESSAGE") ? message : replies) += line + ';';
    return replies;
  }

  std::chrono::milliseconds time_for(const std::string& script) {
    const auto before = now;
    say(script);
    return std::chrono::duration_cast<std::chrono::milliseconds>(now - before);
  }

  /// The search will hear `line` after `delay`.
  void send_later(std::chrono::milliseconds delay, const std::string& line) {
    later.emplace(now + delay, line);
  }

  std::optional<std::string> next_urgent() {
    if (later.empty() || later.begin()->first > now) return std::nullopt;
    return later.extract(later.begin()).mapped();
  }

  std::ostringstream out;
  /// The last script's messages, each followed by `;`.
  std::string message;
  std::chrono::steady_clock::time_point now;
  std::map<std::chrono::steady_clock::time_point, std::string> later;
  bool ended = false;
  Brain brain{
      out, [this] { return now += 1ms; }, [this] { return ended; }, {}, [this] { return next_urgent(); }};
};

inline constexpr const char* kMiddleGame = "BOARD\n7,7,2\n8,6,1\n10,7,2\nDONE\n";

}  // namespace gomoku::gomocup
