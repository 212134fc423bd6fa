// Counts nodes against one call's limits, which several searches may share.
#pragma once

#include <algorithm>
#include <limits>

#include "engine/engine.h"

namespace gomoku::engine {

class Budget {
 public:
  /// `limits` must outlive the budget. `most`, unless 0, also bounds the nodes.
  explicit Budget(const Limits& limits, std::uint64_t most = 0)
      : stop_(limits.stop), total_(std::min(or_endless(limits.nodes), or_endless(most))), end_(total_) {}

  /// Lets the searches that follow take `nodes` more, within the total; 0 gives them all that is left.
  void allow(std::uint64_t nodes) {
    end_ = used_ + std::min(or_endless(nodes), total_ - used_);
    spent_ = stopped_;
  }

  /// Counts one node; false if the search must end instead.
  bool take() {
    if (used_ % kPollInterval == 0 && !spent_ && stop_ && stop_()) stopped_ = true;
    spent_ = stopped_ || used_ >= end_;
    if (!spent_) ++used_;
    return !spent_;
  }

  /// Whether `take` has refused a node, which makes the scores in progress worthless.
  bool is_spent() const { return spent_; }
  std::uint64_t used() const { return used_; }
  /// Counts the nodes of another thread, which no limit applies to.
  void count_help(std::uint64_t nodes) { help_ += nodes; }
  std::uint64_t used_by_all() const { return used_ + help_; }
  /// The nodes still allowed, at least 1; 0 if there is no limit.
  std::uint64_t left() const { return end_ == kEndless ? 0 : std::max<std::uint64_t>(end_ - used_, 1); }

 private:
  static constexpr std::uint64_t kEndless = std::numeric_limits<std::uint64_t>::max();
  static constexpr std::uint64_t kPollInterval = 128;
  static constexpr std::uint64_t or_endless(std::uint64_t nodes) { return nodes == 0 ? kEndless : nodes; }

  const std::function<bool()>& stop_;
  std::uint64_t total_;
  std::uint64_t end_;
  std::uint64_t used_ = 0;
  std::uint64_t help_ = 0;
  bool stopped_ = false;
  bool spent_ = false;
};

}  // namespace gomoku::engine
