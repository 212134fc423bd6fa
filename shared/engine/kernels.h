// The network's inner loops, in a portable form and with vector instructions. All give the same results.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "engine/links.h"
#include "engine/weights.h"

namespace gomoku::engine {

/// Black's channels, then white's.
struct alignas(64) Features : std::array<std::int16_t, kFeatures> {};

/// Added to every line feature, so that none is negative and several can be summed in one plain integer.
inline constexpr int kLineBias = kMaxWeight + 1;

/// By a byte of `Shapes`.
using LineFeatures = std::array<Features, kShapes * kShapes>;

struct alignas(64) Channels : std::array<std::int16_t, kChannels> {};

/// By a byte of a link's `Shapes`. The gates are scaled for `gated`.
using LinkLines = std::array<LinkLine<Channels>, kShapes * kShapes>;

/// Room for the messages that pass through a web.
struct Mail {
  /// By link: what it says along all its lines.
  std::array<Channels, Web::kMaxLinks> across;
  /// By tie, and summed by chain for each of the two rounds.
  std::array<Channels, Web::kMaxTies> sent;
  std::array<std::array<Channels, 2>, Web::kMaxChains> totals;
};

/// The rounded product that every vector instruction set has.
constexpr int gated(int message, int gate) { return (message * gate + (1 << 14)) >> 15; }
/// Turns a gate of `Weights` into one for which `gated` makes a feature of a message.
inline constexpr int kGateFactor = (1 << 15) / kGateOne * kFeatureOne / kOne;
/// A feature shifted left by this much is one of which the same `gated` makes a message.
inline constexpr int kRelayShift = 4;
static_assert(kFeatureOne << kRelayShift == kOne * (kOne / kFeatureOne));

/// A `Layer` of any size whose outputs number a multiple of 32, and how far to shift its products down.
struct Transform {
  const std::int16_t* weights;
  const std::int16_t* biases;
  int shift;
};

constexpr std::int16_t output_of(std::int32_t product, int shift, std::int16_t bias) {
  return static_cast<std::int16_t>(std::min(std::max((product >> shift) + bias, -32'767), 32'767));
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
  /// Writes each link's features, and their `sums`: the mover's, then the other side's.
  void (*connect)(const LinkLines& lines, const Web& web, Mail& mail, Channels* features, std::int16_t* sums);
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

/// The rows of `table` for the four lines of a point, whose `Shapes` are the low bytes of `point`.
template <class Table, class Point>
auto rows_of(const Table& table, const Point& point) {
  static_assert(std::endian::native == std::endian::little);
  const auto* lines = reinterpret_cast<const std::uint8_t*>(&point);
  return std::array{&table[lines[0]], &table[lines[1]], &table[lines[2]], &table[lines[3]]};
}

}  // namespace gomoku::engine
