// Seeded chance for property tests. It gives the same rolls with every standard library.
#pragma once

#include <iterator>
#include <random>

namespace gomoku::support {

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  /// Both ends included.
  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
  }
  bool percent(int chance) { return between(1, 100) <= chance; }

  template <class List>
  auto one_of(const List& list) {
    return list[between(0, static_cast<int>(std::size(list)) - 1)];
  }

 private:
  std::mt19937 engine_;
};

}  // namespace gomoku::support
