#include "lab/model.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "engine/cell.h"

#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define GOMOKU_WIDEST_VECTORS __attribute__((flatten, target_clones("avx512f", "avx2", "default")))
#else
#define GOMOKU_WIDEST_VECTORS
#endif

namespace gomoku::lab {
namespace {

using engine::kFeatures;
using engine::kHidden;

template <std::size_t N>
using Vector = std::array<float, N>;

constexpr float kCeiling = float{engine::kMaxFeature} / engine::kFeatureOne;
constexpr float kHiddenCeiling = float{engine::kMaxHidden} / engine::kOne;
constexpr float kSumScale = float{engine::kFeatureOne} / engine::kSumOne;
/// The policy's loss is the larger and noisier one, and would otherwise take over the shared features.
constexpr float kPolicyShare = 0.15F;

/// e^x for x ≤ 0, without the C library, whose last digit differs between versions.
float exponential(float x) {
  const float small = std::max(x, -30.0F) / 64;
  float result = 1 + small * (1 + small * (0.5F + small / 6));
  for (int i = 0; i < 6; ++i) result *= result;
  return result;
}

float logistic(float x) {
  const float odds = exponential(-std::abs(x));
  return x > 0 ? 1 / (1 + odds) : odds / (1 + odds);
}

template <std::size_t N>
float dot(const Vector<N>& a, const Vector<N>& b) {
  Vector<16> lanes{};
  for (std::size_t first = 0; first < N; first += 16) {
#pragma GCC unroll 1
    for (int i = 0; i < 16; ++i) lanes[i] += a[first + i] * b[first + i];
  }
  Vector<4> quarter;
#pragma GCC unroll 1
  for (int i = 0; i < 4; ++i) quarter[i] = (lanes[i] + lanes[i + 8]) + (lanes[i + 4] + lanes[i + 12]);
  return (quarter[0] + quarter[2]) + (quarter[1] + quarter[3]);
}

template <std::size_t N>
void add(Vector<N>& to, float factor, const Vector<N>& from) {
  for (std::size_t i = 0; i < N; ++i) to[i] += factor * from[i];
}

/// One example's way through the network and back.
class Pass {
 public:
  Pass(const Model& model, const Example& example, Model& gradient)
      : model_(model),
        head_(model.heads[example.head]),
        example_(example),
        gradient_(gradient),
        head_gradient_(gradient.heads[example.head]) {}

  void forward() {
    for (std::size_t p = 0; p < example_.points.size(); ++p) {
      const std::uint32_t shapes = example_.points[p];
      const auto& a = model_.lines[shapes & 0xFF];
      const auto& b = model_.lines[shapes >> 8 & 0xFF];
      const auto& c = model_.lines[shapes >> 16 & 0xFF];
      const auto& d = model_.lines[shapes >> 24];
      for (int i = 0; i < kFeatures; ++i) {
        const float sum = (a[i] + b[i]) + (c[i] + d[i]);
        const float positive = sum > 0 ? sum : 0;
        features_[p][i] = positive < kCeiling ? positive : kCeiling;
      }
      add(sums_, kSumScale, features_[p]);
    }
    hidden_ = head_.hidden_biases;
    for (int i = 0; i < kFeatures; ++i) add(hidden_, sums_[i], head_.hidden[i]);
    for (float& unit : hidden_)
      unit = std::clamp(unit > 0 ? unit : unit / engine::kLeak, -kHiddenCeiling, kHiddenCeiling);
  }

  void learn_value(Fit& fit) {
    const float error = logistic(dot(hidden_, head_.value)) - example_.win_chance;
    fit.value_error += error * error;
    ++fit.values;
    add(head_gradient_.value, error, hidden_);
    add(hidden_errors_, error, head_.value);
  }

  void learn_policy(Fit& fit) {
    if (example_.best < 0) return;
    candidates_ = example_.offsets.size();
    factors_ = head_.policy_biases;
    for (int i = 0; i < kHidden; ++i) add(factors_, hidden_[i], head_.policy[i]);
    const std::span odds(move_errors_.data(), candidates_);
    for (std::size_t m = 0; m < candidates_; ++m) {
      const auto [last, earlier] = example_.offsets[m];
      odds[m] = dot(factors_, features_[m]) + model_.nearness[0][last] + model_.nearness[1][earlier];
    }
    const float highest = *std::ranges::max_element(odds);
    fit.best_moves_found += static_cast<int>(odds[example_.best] == highest);
    for (float& move : odds) move = exponential(move - highest);
    float total = 0;
    for (const float move : odds) total += move;
    fit.policy_loss -= std::log(odds[example_.best] / total);
    ++fit.choices;

    Vector<kFeatures> factor_errors{};
    for (float& move : odds) move *= kPolicyShare / total;
    move_errors_[example_.best] -= kPolicyShare;
    for (std::size_t m = 0; m < candidates_; ++m) {
      add(factor_errors, move_errors_[m], features_[m]);
      for (int back = 0; back < 2; ++back)
        gradient_.nearness[back][example_.offsets[m][back]] += move_errors_[m];
    }
    add(head_gradient_.policy_biases, 1, factor_errors);
    for (int i = 0; i < kHidden; ++i) {
      add(head_gradient_.policy[i], hidden_[i], factor_errors);
      hidden_errors_[i] += dot(head_.policy[i], factor_errors);
    }
  }

  void backward() {
    for (int i = 0; i < kHidden; ++i) hidden_errors_[i] /= hidden_[i] > 0 ? 1.0F : engine::kLeak;
    add(head_gradient_.hidden_biases, 1, hidden_errors_);
    Vector<kFeatures> sum_errors;
    for (int i = 0; i < kFeatures; ++i) {
      add(head_gradient_.hidden[i], sums_[i], hidden_errors_);
      sum_errors[i] = kSumScale * dot(head_.hidden[i], hidden_errors_);
    }
    for (std::size_t p = 0; p < example_.points.size(); ++p) {
      const float move_error = p < candidates_ ? move_errors_[p] : 0;
      alignas(64) Vector<kFeatures> errors;
      for (int i = 0; i < kFeatures; ++i) {
        const float error = sum_errors[i] + move_error * factors_[i];
        errors[i] = features_[p][i] * (kCeiling - features_[p][i]) > 0 ? error : 0;
      }
      for (int shift = 0; shift < 32; shift += 8)
        add(gradient_.lines[example_.points[p] >> shift & 0xFF], 1, errors);
    }
  }

 private:
  alignas(64) Matrix<engine::CellList::kCapacity, kFeatures> features_;
  Vector<kFeatures> sums_{};
  Vector<kFeatures> factors_{};
  Vector<kHidden> hidden_{};
  Vector<kHidden> hidden_errors_{};
  Vector<engine::CellList::kCapacity> move_errors_;
  std::size_t candidates_ = 0;
  const Model& model_;
  const Model::Head& head_;
  const Example& example_;
  Model& gradient_;
  Model::Head& head_gradient_;
};

std::int16_t fixed(float value, int one = engine::kOne) {
  return static_cast<std::int16_t>(std::clamp<long>(std::lround(value * static_cast<float>(one)),
                                                    -engine::kMaxWeight, engine::kMaxWeight));
}

template <int Inputs, int Outputs>
void quantise(const auto& weights, const auto& biases, engine::Layer<Inputs, Outputs>& layer) {
  for (int output = 0; output < Outputs; ++output) {
    layer.biases[output] = fixed(biases[output]);
    for (int input = 0; input < Inputs; ++input)
      layer.weights[layer.index(input, output)] = fixed(weights[input][output]);
  }
}

}  // namespace

GOMOKU_WIDEST_VECTORS void learn(const Model& model, const Example& example, Model& gradient, Fit& fit) {
  Pass pass(model, example, gradient);
  pass.forward();
  pass.learn_value(fit);
  pass.learn_policy(fit);
  pass.backward();
}

engine::Weights quantise(const Model& model) {
  engine::Weights weights{};
  for (std::size_t line = 0; line < model.lines.size(); ++line) {
    for (int i = 0; i < engine::kChannels; ++i)
      weights.lines[line][i] = fixed(model.lines[line][i], engine::kFeatureOne);
  }
  for (int h = 0; h < engine::kHeads; ++h) {
    const Model::Head& head = model.heads[h];
    quantise(head.hidden, head.hidden_biases, weights.heads[h].hidden);
    quantise(head.policy, head.policy_biases, weights.heads[h].policy);
    for (int i = 0; i < kHidden; ++i) weights.heads[h].value[i] = fixed(head.value[i]);
  }
  for (int back = 0; back < 2; ++back) {
    for (int i = 0; i < engine::kOffsets; ++i) weights.nearness[back][i] = fixed(model.nearness[back][i]);
  }
  return weights;
}

}  // namespace gomoku::lab
