// The engine's network in floating point, with its gradient.
#pragma once

#include <array>

#include "lab/self_play.h"

namespace gomoku::lab {

template <int Rows, int Columns>
using Matrix = std::array<std::array<float, Columns>, Rows>;

/// As `engine::Weights`, but matrices are by input and then output. It holds nothing but floats.
struct alignas(64) Model {
  struct Head {
    Matrix<engine::kFeatures, engine::kHidden> hidden;
    std::array<float, engine::kHidden> hidden_biases;
    Matrix<engine::kHidden, engine::kFeatures> policy;
    std::array<float, engine::kFeatures> policy_biases;
    std::array<float, engine::kHidden> value;
  };

  /// Both views side by side, the mover's first.
  Matrix<engine::kShapes * engine::kShapes, engine::kFeatures> lines;
  std::array<Head, engine::kHeads> heads;
  Matrix<2, engine::kOffsets> nearness;
};

/// Sums over examples.
struct Fit {
  double value_error = 0;
  double policy_loss = 0;
  int best_moves_found = 0;
  int values = 0;
  int choices = 0;
};

/// Adds the example's errors to `fit`, and the gradient of its cross-entropy losses to `gradient`. The order
/// of the arithmetic is fixed, so the result does not depend on the processor.
void learn(const Model& model, const Example& example, Model& gradient, Fit& fit);

engine::Weights quantise(const Model& model);

}  // namespace gomoku::lab
