#include "lab/optimiser.h"

#include <cmath>
#include <istream>
#include <ostream>
#include <span>

namespace gomoku::lab {
namespace {

using engine::kChannels;
using engine::kShapes;

constexpr float kMomentum = 0.9F;
constexpr float kVarianceMemory = 0.995F;
constexpr float kDecay = 0.02F;
/// How far the centre moves towards the mean of one batch.
constexpr float kCentring = 0.05F;

}  // namespace

template <class Places>
void Optimiser::add_table(float spread, engine::Random& random, Places places) {
  const int own_shapes = add_parameters(kShapes * kChannels, spread, random);
  const int other_shapes = add_parameters(kShapes * kChannels, spread, random);
  for (int own = 0; own < kShapes; ++own) {
    for (int other = 0; other < kShapes; ++other) {
      const int pair = add_parameters(kChannels, 0, random);
      for (const int part : {pair, own_shapes + own * kChannels, other_shapes + other * kChannels}) {
        for (const float* weights : places(own, other)) tie(part, weights, kChannels);
      }
    }
  }
}

Optimiser::Optimiser(engine::Random& random) {
  add_table(0.04F, random, [&](int own, int other) {
    return std::array{model_->lines[own * kShapes + other].data(),
                      &model_->lines[other * kShapes + own][kChannels]};
  });
  using Line = Model::LinkLine;
  for (const auto& row : {std::pair{&Line::voice, 0.08F}, std::pair{&Line::own, 0.04F}}) {
    add_table(row.second, random, [&](int own, int other) {
      return std::array{(model_->links[own * kShapes + other].*row.first).data()};
    });
  }
  for (const auto& gates : model_->gates) {
    for (const auto* table : {&gates.unfed, &gates.fed}) {
      const int by_gap = add_parameters(engine::kMaxGap * kChannels, 0.1F, random);
      for (const auto& rows : *table) {
        tie(by_gap, rows[0].data(), engine::kMaxGap * kChannels);
        tie(add_parameters(engine::kMaxGap * kChannels, 0, random), rows[0].data(),
            engine::kMaxGap * kChannels);
        const int by_shape = add_parameters(kChannels, 0.15F, random);
        for (const auto& row : rows) tie(by_shape, row.data(), kChannels);
      }
    }
  }
  tie(add_parameters(kChannels * kChannels, 0.2F, random), model_->relay[0].data(), kChannels * kChannels);
  tie(add_parameters(kChannels, 0, random), model_->relay_biases.data(), kChannels);
  constexpr int kHeadLength = sizeof(Model::Head) / sizeof(float);
  const int common = add_parameters(kHeadLength, 0.12F, random);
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
  model_->centre = centre_;
  // A feature is added up over the whole board, and its rounding error with it, so it is learned rounded.
  constexpr float kRounder = 3.0F * (1 << 22) / engine::kFeatureOne;
  for (auto& line : model_->lines) {
    for (float& weight : line) weight = (weight + kRounder) - kRounder;
  }
  for (auto& line : model_->links) {
    for (float& weight : line.own) weight = (weight + kRounder) - kRounder;
  }
}

void Optimiser::step(const Model& gradient, int examples, float rate) {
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
  for (int i = 0; i < engine::kInputs; ++i)
    centre_[i] += kCentring * gradient.centre[i] / static_cast<float>(examples) + 1e-20F;
  rebuild();
}

void Optimiser::save(std::ostream& out) const {
  using Part = std::span<const float>;
  for (const Part part :
       {Part(parameters_), Part(momenta_), Part(variances_), Part(centre_), Part(&start_share_, 1)})
    out.write(reinterpret_cast<const char*>(part.data()), static_cast<std::streamsize>(part.size_bytes()));
}

void Optimiser::load(std::istream& in) {
  using Part = std::span<float>;
  for (const Part part :
       {Part(parameters_), Part(momenta_), Part(variances_), Part(centre_), Part(&start_share_, 1)})
    in.read(reinterpret_cast<char*>(part.data()), static_cast<std::streamsize>(part.size_bytes()));
  rebuild();
}

}  // namespace gomoku::lab
