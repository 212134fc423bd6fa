#include "lab/weights_file.h"

#include <bit>
#include <istream>
#include <ostream>
#include <stdexcept>
#include <string>

namespace gomoku::lab {
namespace {

using Numbers = std::array<std::int16_t, sizeof(engine::Weights) / sizeof(std::int16_t)>;

constexpr std::size_t kPerLine = 32;

}  // namespace

void write_weights(std::ostream& out, const engine::Weights& weights) {
  out << "// Written by scripts/train, in the order of engine::Weights.\n";
  const auto numbers = std::bit_cast<Numbers>(weights);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    out << numbers[i] << ((i + 1) % kPerLine == 0 || i + 1 == numbers.size() ? ",\n" : ",");
  }
}

engine::Weights read_weights(std::istream& in) {
  std::string comment;
  std::getline(in, comment);
  Numbers numbers{};
  char comma = 0;
  for (std::int16_t& number : numbers) in >> number >> comma;
  if (!in || in >> comma) {
    throw std::runtime_error("a weights file holds one comment line and " + std::to_string(numbers.size()) +
                             " numbers");
  }
  return std::bit_cast<engine::Weights>(numbers);
}

}  // namespace gomoku::lab
