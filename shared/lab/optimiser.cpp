#include "lab/optimiser.h"

#include <cmath>

namespace gomoku::lab {
namespace {

using engine::kChannels;
using engine::kShapes;

constexpr float kMomentum = 0.9F;
constexpr float kVarianceMemory = 0.995F;
constexpr float kDecay = 0.02F;

}  // namespace

Optimiser::Optimiser(engine::Random& random) {
  const int own_shapes = add_parameters(kShapes * kChannels, 0.04F, random);
  const int other_shapes = add_parameters(kShapes * kChannels, 0.04F, random);
  for (int own = 0; own < kShapes; ++own) {
    for (int other = 0; other < kShapes; ++other) {
      const int pair = add_parameters(kChannels, 0, random);
      for (const int part : {pair, own_shapes + own * kChannels, other_shapes + other * kChannels}) {
        tie(part, model_->lines[own * kShapes + other].data(), kChannels);
        tie(part, &model_->lines[other * kShapes + own][kChannels], kChannels);
      }
    }
  }
  constexpr int kHeadLength = sizeof(Model::Head) / sizeof(float);
  const int common = add_parameters(kHeadLength, 0.2F, random);
  for (int head = 0; head < engine::kHeads; ++head) {
    const float* first = model_->heads[head].hidden[0].data();
    tie(common, first, kHeadLength);
    if (head > 0) tie(add_parameters(kHeadLength, 0, random), first, kHeadLength);
  }
  tie(add_parameters(2 * engine::kOffsets, 0, random), model_->nearness[0].data(), 2 * engine::kOffsets);
  momenta_.resize(parameters_.size());
  variances_.resize(parameters_.size());
  rebuild();
}

int Optimiser::add_parameters(int count, float spread, engine::Random& random) {
  const int first = static_cast<int>(parameters_.size());
  for (int i = 0; i < count; ++i)
    parameters_.push_back(spread * static_cast<float>(random.between(-1000, 1000)) / 1000);
  return first;
}

void Optimiser::tie(int parameter, const float* weights, int length) {
  ties_.push_back(
      {parameter, static_cast<int>(weights - reinterpret_cast<const float*>(model_.get())), length});
}

void Optimiser::rebuild() {
  *model_ = {};
  auto* weights = reinterpret_cast<float*>(model_.get());
  for (const auto [parameter, weight, length] : ties_) {
    for (int i = 0; i < length; ++i) weights[weight + i] += parameters_[parameter + i];
  }
  // A line feature is added up over the whole board, and its rounding error with it, so it is learned
  // rounded.
  constexpr float kRounder = 3.0F * (1 << 22) / engine::kFeatureOne;
  for (auto& line : model_->lines) {
    for (float& weight : line) weight = (weight + kRounder) - kRounder;
  }
}

void Optimiser::step(const Model& gradient, float rate) {
  std::vector<float> slopes(parameters_.size());
  const auto* by_weight = reinterpret_cast<const float*>(&gradient);
  for (const auto [parameter, weight, length] : ties_) {
    for (int i = 0; i < length; ++i) slopes[parameter + i] += by_weight[weight + i];
  }
  start_share_ = start_share_ < 1e-6F ? 0 : start_share_ * kVarianceMemory;
  const float unbias = 1 / (1 - start_share_);
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    // The tiny terms keep unused parameters away from denormal numbers, which are slow.
    momenta_[i] = kMomentum * momenta_[i] + (1 - kMomentum) * slopes[i] + 1e-20F;
    variances_[i] = kVarianceMemory * variances_[i] + (1 - kVarianceMemory) * slopes[i] * slopes[i] + 1e-20F;
    parameters_[i] -=
        rate * (momenta_[i] / (std::sqrt(variances_[i] * unbias) + 0.01F) + kDecay * parameters_[i]);
  }
  rebuild();
}

}  // namespace gomoku::lab
