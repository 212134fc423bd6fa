// The engine's network in floating point.
#pragma once

#include <array>

#include "engine/weights.h"

namespace gomoku::lab {

template <std::size_t N>
using Vector = std::array<float, N>;

template <std::size_t Rows, std::size_t Columns>
using Matrix = std::array<Vector<Columns>, Rows>;

/// As `engine::Weights`, but matrices are by input and then output. It holds nothing but floats.
struct alignas(64) Model {
  using LinkLine = engine::LinkLine<Vector<engine::kChannels>>;

  struct Head {
    Matrix<engine::kInputs, engine::kHidden> hidden;
    Vector<engine::kHidden> hidden_biases;
    Matrix<engine::kHidden, engine::kHidden> deeper;
    Vector<engine::kHidden> deeper_biases;
    Matrix<engine::kHidden, engine::kSums> policy;
    Vector<engine::kSums> policy_biases;
    Matrix<2, engine::kHidden> value;
    Matrix<2, engine::kHidden> doubt;
    /// Only the first is used. The others keep the next head aligned.
    Vector<16> doubt_bias;
  };

  /// Both views side by side, the mover's first.
  Matrix<engine::kShapes * engine::kShapes, engine::kFeatures> lines;
  std::array<LinkLine, engine::kShapes * engine::kShapes> links;
  std::array<engine::Gates<Vector<engine::kChannels>>, engine::kRounds> gates;
  Matrix<engine::kChannels, engine::kChannels> relay;
  Vector<engine::kChannels> relay_biases;
  std::array<Head, engine::kHeads> heads;
  /// Taken off the heads' inputs, which are learned from faster when their mean is 0. In a gradient it is the
  /// sum of what is left of them.
  Vector<engine::kInputs> centre;
  Matrix<2, engine::kOffsets> nearness;
};

engine::Weights quantise(const Model& model);

}  // namespace gomoku::lab
