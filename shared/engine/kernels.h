// The network's inner loops, in a portable form and with vector instructions. All give the same results.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "engine/weights.h"

namespace gomoku::engine {

/// Black's channels, then white's.
struct alignas(64) Features : std::array<std::int16_t, kFeatures> {};

/// Added to every line feature, so that none is negative and several can be summed in one plain integer.
inline constexpr int kLineBias = kMaxWeight + 1;

/// By a byte of `Shapes`.
using LineFeatures = std::array<Features, kShapes * kShapes>;

struct alignas(64) Channels : std::array<std::int16_t, kChannels> {};

/// The weights of `Weights` that concern links, laid out for `Kernels::connect`.
struct LinkWeights {
  explicit LinkWeights(const Weights& weights);

  /// By a byte of a link's `Shapes`.
  std::array<LinkLine<Channels>, kShapes * kShapes> lines;
  /// By `Feed::kind`. They are scaled so that `gated` makes a feature of a message.
  std::array<std::array<Channels, kRounds>, FeedKind::kCount> gates;
  alignas(64) Layer<kChannels, kChannels> relay;
};

/// By link, what it says in the round at hand.
using Mail = std::array<Channels, Web::kMaxLinks>;

/// The rounded product that every vector instruction set has.
constexpr int gated(int message, int gate) { return (message * gate + (1 << 14)) >> 15; }

/// A `Layer` of any size whose outputs number a multiple of 32, and how far to shift its products down.
struct Transform {
  /// `one` is what stands for 1 in the inputs.
  template <int Inputs, int Outputs>
  Transform(const Layer<Inputs, Outputs>& layer, unsigned one)
      : weights(layer.weights.data()), biases(layer.biases.data()), shift(std::countr_zero(one)) {}

  const std::int16_t* weights;
  const std::int16_t* biases;
  int shift;
};

constexpr std::int16_t output_of(std::int32_t product, int shift, std::int16_t bias) {
  const auto saturated = [](int value) { return std::clamp(value, -32'768, 32'767); };
  return static_cast<std::int16_t>(saturated(saturated(product >> shift) + bias));
}

/// Sums of 16-bit numbers are taken modulo 65,536.
struct Kernels {
  /// Sets `to` to `from` plus what `changes` do to the points' features.
  void (*accumulate)(const LineFeatures& lines, std::span<const Change> changes, const Features& from,
                     Features& to);
  /// Writes the `output_of` each of the layer's units.
  void (*transform)(std::span<const std::int16_t> inputs, Transform layer, std::span<std::int16_t> outputs);
  /// The product of each point's features with `weights`.
  void (*score)(const LineFeatures& lines, const Features& weights, std::span<const Shapes> points,
                std::int32_t* scores);
  /// Writes each link's features, and their part of the network's `inputs`: the sums, then the peaks.
  void (*connect)(const LinkWeights& weights, const Web& web, Mail& mail, Channels* features,
                  std::int16_t* inputs);
  /// The product of each link's features with `weights`.
  void (*score_links)(std::span<const Channels> features, const Channels& weights, std::int32_t* scores);
};

Kernels portable_kernels();

/// Each is empty unless this processor runs it.
std::optional<Kernels> avx2_kernels();
std::optional<Kernels> avx512_kernels();
std::optional<Kernels> neon_kernels();
std::optional<Kernels> wasm_kernels();

/// The best that this processor runs.
Kernels fastest_kernels();

}  // namespace gomoku::engine
