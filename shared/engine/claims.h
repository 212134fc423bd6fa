// The positions that a team's threads are searching just now. A thread puts off a move that another is busy
// with, and when it comes back to it, the answer is mostly in the table.
#pragma once

#include <array>
#include <cstdint>

namespace gomoku::engine {

/// Several threads may use it at once. It is only advice: a claim that is lost costs some work done twice.
class Claims {
 public:
  bool has(std::uint64_t key) const {
    return __atomic_load_n(&slots_[key % kSlots], __ATOMIC_RELAXED) == key;
  }
  void take(std::uint64_t key) { __atomic_store_n(&slots_[key % kSlots], key, __ATOMIC_RELAXED); }
  void release(std::uint64_t key) { __atomic_store_n(&slots_[key % kSlots], 0, __ATOMIC_RELAXED); }

 private:
  static constexpr std::size_t kSlots = 1 << 13;

  std::array<std::uint64_t, kSlots> slots_{};
};

}  // namespace gomoku::engine
