// Weights as text: the list of numbers that `engine/weights.cpp` includes.
#pragma once

#include <iosfwd>

#include "engine/weights.h"

namespace gomoku::lab {

void write_weights(std::ostream& out, const engine::Weights& weights);

/// Throws `std::runtime_error` unless the text holds exactly one network's numbers.
engine::Weights read_weights(std::istream& in);

}  // namespace gomoku::lab
