// Fits a model by Adam. Each weight is a sum of parameters, some of them shared, so that rare pairs of shapes
// and the heads of the rarer rules learn from the common ones.
#pragma once

#include <iosfwd>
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
  /// `gradient` is summed over one batch of `examples`.
  void step(const Model& gradient, int examples, float rate);

  /// The whole state, as this machine's bytes.
  void save(std::ostream& out) const;
  void load(std::istream& in);

 private:
  /// A run of parameters that is added to a run of the model's floats.
  struct Tie {
    int parameter;
    int weight;
    int length;
  };

  int add_parameters(int count, float spread, engine::Random& random);
  void tie(int parameter, const float* weights, int length);
  /// Adds rows for each own shape, each other shape and each pair, and ties their sum to `places(own,
  /// other)`.
  template <class Places>
  void add_table(float spread, engine::Random& random, Places places);
  void rebuild();

  std::unique_ptr<Model> model_ = std::make_unique<Model>();
  std::vector<Tie> ties_;
  std::vector<float> parameters_;
  std::vector<float> momenta_;
  std::vector<float> variances_;
  std::array<float, engine::kInputs> centre_{};
  /// The weight that the variances' starting value of 0 still has.
  float start_share_ = 1;
};

}  // namespace gomoku::lab
