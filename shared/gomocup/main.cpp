// pbrain-gomoku: the engine for tournament managers that speak the Gomocup protocol.
#include <iostream>

#include "gomocup/brain.h"
#include "gomocup/input.h"

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  gomoku::gomocup::Input input(std::cin);
  gomoku::gomocup::Brain brain(
      std::cout, std::chrono::steady_clock::now, [&] { return input.is_interrupted(); }, {},
      [&] { return input.next_urgent(); });
  while (brain.handle(input.next())) {
  }
}
