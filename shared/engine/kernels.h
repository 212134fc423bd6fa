// The network's inner loops, in a portable form and with vector instructions. All give the same results.
#pragma once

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

/// By a byte of `Link::shapes`. A gate is scaled for `gated`.
using LinkLines = std::array<LinkLine<Channels>, kShapes * kShapes>;

/// One link's message along one line, and the sum of all messages in the segment that is named after it.
struct Post {
  Channels sent;
  Channels total;
};

/// The rounded product that every vector instruction set has.
constexpr int gated(int message, int gate) { return (message * gate + (1 << 14)) >> 15; }
/// Turns a gate of `Weights` into one for which `gated` gives a feature.
inline constexpr int kGateFactor = (1 << 15) / kGateOne * kFeatureOne / kOne;

/// Sums of 16-bit numbers are taken modulo 65,536.
struct Kernels {
  /// Sets `to` to `from` plus what `changes` do to the points' features.
  void (*accumulate)(const LineFeatures& lines, std::span<const Change> changes, const Features& from,
                     Features& to);
  /// Multiplies by the weights of a `Layer`, whose outputs number a multiple of 32.
  void (*multiply)(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                   std::span<std::int32_t> outputs);
  /// The product of each point's features with `weights`.
  void (*score)(const LineFeatures& lines, const Features& weights, std::span<const Shapes> points,
                std::int32_t* scores);
  /// Writes each link's features, and gives their sum. `posts` is room for four to a link.
  Channels (*connect)(const LinkLines& lines, std::span<const Link> links, Post* posts, Channels* features);
  /// The product of each link's features with `weights`.
  void (*score_links)(std::span<const Channels> features, const Channels& weights, std::int32_t* scores);
};

Kernels portable_kernels();

/// The best that this processor runs.
Kernels fastest_kernels();

/// The bytes of `change.before`, the changed line's first.
constexpr Shapes changed_line_first(const Change& change) {
  return std::rotr(change.before.shapes, 8 * change.direction);
}

}  // namespace gomoku::engine
