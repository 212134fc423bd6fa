// How many of something each asker holds.
#pragma once

#include <unordered_map>

#include "base/limits.h"
#include "loop/fair_queue.h"

namespace gomoku::loop {

class Holdings {
 public:
  void add(const Asker& asker) {
    ++total_;
    if (!asker.empty()) ++counts_[asker];
  }

  void remove(const Asker& asker) {
    --total_;
    if (!asker.empty() && --counts_.at(asker) == 0) counts_.erase(asker);
  }

  /// The server at large counts as holding none.
  std::size_t of(const Asker& asker) const {
    const auto found = counts_.find(asker);
    return found != counts_.end() ? found->second : 0;
  }

  std::size_t total() const { return total_; }

  bool has_room_for(const Asker& asker, std::size_t capacity) const {
    return may_take_more(of(asker), total_, capacity);
  }

 private:
  std::unordered_map<Asker, std::size_t> counts_;
  std::size_t total_ = 0;
};

}  // namespace gomoku::loop
