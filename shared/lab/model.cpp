#include "lab/model.h"

#include <algorithm>
#include <cmath>

namespace gomoku::lab {
namespace {

using engine::kHidden;

/// A bias is never multiplied, so it needs no tighter bound.
constexpr int kMaxBias = 32'767;

std::int16_t fixed(float value, int one = engine::kOne, int most = engine::kMaxWeight) {
  return static_cast<std::int16_t>(
      std::clamp<long>(std::lround(value * static_cast<float>(one)), -most, most));
}

template <int Inputs, int Outputs>
void quantise(const auto& weights, const auto& biases, engine::Layer<Inputs, Outputs>& layer) {
  for (int output = 0; output < Outputs; ++output) {
    layer.biases[output] = fixed(biases[output], engine::kOne, kMaxBias);
    for (int input = 0; input < Inputs; ++input)
      layer.weights[layer.index(input, output)] = fixed(weights[input][output]);
  }
}

void quantise_gates(const auto& gates, auto& result) {
  for (int shape = 0; shape < engine::kShapes; ++shape) {
    for (int between = 0; between < engine::kMaxGap; ++between) {
      for (int i = 0; i < engine::kChannels; ++i)
        result[shape][between][i] = fixed(gates[shape][between][i], engine::kGateOne, engine::kMaxGate);
    }
  }
}

void quantise(const Model::Head& head, const Vector<engine::kInputs>& centre, engine::Head& result) {
  Vector<kHidden> biases = head.hidden_biases;
  for (int input = 0; input < engine::kInputs; ++input) {
    for (int i = 0; i < kHidden; ++i)
      biases[i] -= centre[input] * static_cast<float>(fixed(head.hidden[input][i])) / engine::kOne;
  }
  quantise(head.hidden, biases, result.hidden);
  quantise(head.deeper, head.deeper_biases, result.deeper);
  quantise(head.policy, head.policy_biases, result.policy);
  for (int i = 0; i < 2 * kHidden; ++i) {
    result.value[i] = fixed(head.value[i / kHidden][i % kHidden]);
    result.doubt[i] = fixed(head.doubt[i / kHidden][i % kHidden]);
  }
  result.doubt_bias = fixed(head.doubt_bias[0]);
}

}  // namespace

engine::Weights quantise(const Model& model) {
  engine::Weights weights{};
  for (std::size_t line = 0; line < model.lines.size(); ++line) {
    const Model::LinkLine& link = model.links[line];
    for (int i = 0; i < engine::kChannels; ++i) {
      weights.lines[line][i] = fixed(model.lines[line][i], engine::kFeatureOne);
      weights.links[line].voice[i] = fixed(link.voice[i]);
      weights.links[line].own[i] = fixed(link.own[i], engine::kFeatureOne);
    }
  }
  for (int round = 0; round < engine::kRounds; ++round) {
    quantise_gates(model.gates[round].unfed, weights.gates[round].unfed);
    quantise_gates(model.gates[round].fed, weights.gates[round].fed);
  }
  quantise(model.relay, model.relay_biases, weights.relay);
  for (int h = 0; h < engine::kHeads; ++h) quantise(model.heads[h], model.centre, weights.heads[h]);
  for (int back = 0; back < 2; ++back) {
    for (int i = 0; i < engine::kOffsets; ++i) weights.nearness[back][i] = fixed(model.nearness[back][i]);
  }
  return weights;
}

}  // namespace gomoku::lab
