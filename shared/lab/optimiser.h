// Fits a model by Adam. Each weight is a sum of parameters, some of them shared, so that rare pairs of shapes
// and the renju heads learn from the common ones.
#pragma once

#include <memory>
#include <vector>

#include "engine/random.h"
#include "lab/model.h"

namespace gomoku::lab {

class Optimiser {
 public:
  /// Starts from small random weights.
  explicit Optimiser(engine::Random& random);

  const Model& model() const { return *model_; }
  /// `gradient` is summed over one batch.
  void step(const Model& gradient, float rate);

 private:
  /// A run of parameters that is added to a run of the model's floats.
  struct Tie {
    int parameter;
    int weight;
    int length;
  };

  int add_parameters(int count, float spread, engine::Random& random);
  void tie(int parameter, const float* weights, int length);
  void rebuild();

  std::unique_ptr<Model> model_ = std::make_unique<Model>();
  std::vector<Tie> ties_;
  std::vector<float> parameters_;
  std::vector<float> momenta_;
  std::vector<float> variances_;
  /// The weight that the variances' starting value of 0 still has.
  float start_share_ = 1;
};

}  // namespace gomoku::lab
