#include "gomocup/timer.h"

#include <algorithm>
#include <thread>

#include "gomocup/command.h"

namespace gomoku::gomocup {

engine::Limits Timer::limits() {
  // More threads than processors would keep the one that watches the clock waiting.
  const int processors = static_cast<int>(std::thread::hardware_concurrency());
  return {.nodes = static_cast<std::uint64_t>(settings_.max_node),
          .seed = static_cast<std::uint64_t>(settings_.seed),
          .stop = [this] { return must_stop(); },
          .depth = static_cast<int>(settings_.max_depth),
          .threads = std::min(settings_.threads, processors)};
}

bool Timer::must_stop() {
  while (const auto line = signals_.next_urgent ? signals_.next_urgent() : std::nullopt) {
    const Command command = split(*line);
    if (command.name == "YXSTOP") return true;
    const Command info = split(command.rest);
    if (const Numbers value = numbers_in(info.rest); value.size() == 1)
      settings_.set_time(info.name, value[0]);
  }
  return signals_.clock() >= asked_at_ + settings_.thinking_time(empty_points_) || signals_.interrupted();
}

bool Timer::allows_another_depth() const {
  // A depth that starts after half the time seldom ends, and a match clock keeps what is saved.
  return !settings_.match_clock() ||
         signals_.clock() < asked_at_ + settings_.thinking_time(empty_points_) / 2;
}

void Timer::finish() {
  settings_.spend(std::chrono::ceil<std::chrono::milliseconds>(signals_.clock() - asked_at_));
}

}  // namespace gomoku::gomocup
