// Seeded chance that is the same on every platform (SplitMix64).
#pragma once

#include <cstdint>
#include <utility>

namespace gomoku::engine {

inline constexpr std::uint64_t kGoldenGamma = 0x9E3779B97F4A7C15;

/// A well-mixed function of `value`.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value += kGoldenGamma;
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += kGoldenGamma); }
  /// From 0 to `bound - 1`.
  int below(int bound) { return static_cast<int>(((next() >> 32) * bound) >> 32); }
  /// Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }

  template <class Items>
  void shuffle(Items& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace gomoku::engine
