// One address's share of the event loop's time, and of the memory for bodies and unsent bytes.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <unordered_map>

#include "base/limits.h"
#include "loop/loop.h"

namespace gomoku::net {

class Share : public std::enable_shared_from_this<Share> {
 public:
  /// What all shares are parts of.
  struct Whole {
    loop::Loop& loop;
    std::size_t buffer_bytes = 0;
    std::size_t held = 0;
    std::unordered_map<std::string, Share*> by_address;
  };

  /// Anything this small is not counted: the limit on connections bounds those.
  static constexpr std::size_t kFreeBytes = 8 << 10;

  /// It lasts for as long as anything holds it.
  static std::shared_ptr<Share> of(const std::shared_ptr<Whole>& whole, const std::string& address);

  Share(std::shared_ptr<Whole> whole, std::string address);
  Share(const Share&) = delete;
  Share& operator=(const Share&) = delete;
  ~Share() { whole_->by_address.erase(address_); }

  const std::string& address() const { return address_; }

  /// Runs `step` now, unless the address has just had its turn: then after the loop has seen to everyone
  /// else.
  template <class Step>
  void run_in_turn(Step step) {
    if (waiting_ != nullptr) {
      waiting_->emplace_back(std::move(step));
      return;
    }
    const loop::Instant start = std::chrono::steady_clock::now();
    step();
    charge(std::chrono::steady_clock::now() - start);
  }

  bool may_hold_more() const { return may_take_more(held_, whole_->held, whole_->buffer_bytes); }
  /// Changes what one connection is counted as holding.
  void count_held(std::uint32_t& counted, std::size_t bytes);

  std::size_t connections = 0;

 private:
  using Steps = std::deque<loop::Task>;

  void charge(loop::Instant::duration time);
  void yield(const std::shared_ptr<Steps>& steps);
  void take_turn(const std::shared_ptr<Steps>& steps);

  const std::shared_ptr<Whole> whole_;
  const std::string address_;
  std::size_t held_ = 0;
  loop::Instant::duration spent_{};
  /// Null unless the address waits for its next turn, which owns them.
  Steps* waiting_ = nullptr;
};

}  // namespace gomoku::net
