// Takes examples through the model and back, for its errors and their gradient.
#pragma once

#include <memory>

#include "lab/examples.h"
#include "lab/model.h"

namespace gomoku::lab {

/// The policy's loss is the larger and noisier one, and would otherwise take over the shared features.
inline constexpr float kPolicyShare = 0.2F;

/// Sums over examples.
struct Fit {
  double value_error = 0;
  double policy_loss = 0;
  int best_moves_found = 0;
  int values = 0;
  int choices = 0;
};

class Learner {
 public:
  Learner();
  ~Learner();

  /// Adds the example's errors to `fit`, and the gradient of its cross-entropy losses to `gradient`. Gives
  /// the model's win chance. The order of the arithmetic is fixed, so no result depends on the processor.
  float learn(const Model& model, const Example& example, Model& gradient, Fit& fit);

  struct Memory;

 private:
  std::unique_ptr<Memory> memory_;
};

}  // namespace gomoku::lab
