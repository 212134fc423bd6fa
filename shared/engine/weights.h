// The learned network's layout and fixed-point scales. `scripts/train` produces its numbers.
#pragma once

#include <array>
#include <cstdint>

#include "engine/links.h"

namespace gomoku::engine {

/// Features of a point from one side's view; the network sees both sides' views.
inline constexpr int kChannels = 32;
inline constexpr int kFeatures = 2 * kChannels;
/// The sums of the points' features from both views, then of each side's links' features. A move's rating has
/// a factor for each of those features.
inline constexpr int kSums = 2 * kFeatures;
/// The sums, and then the peaks: the highest of each feature among each side's links.
inline constexpr int kInputs = kSums + kFeatures;
inline constexpr int kHidden = 32;
/// Offsets of up to five columns and rows, and one class for all that are farther.
inline constexpr int kOffsets = 37;

/// What stands for 1 in a feature, in the sum of features over the board, in a gate, and in everything else.
inline constexpr int kFeatureOne = 64;
inline constexpr int kSumOne = 512;
inline constexpr int kGateOne = 512;
inline constexpr int kOne = 256;
/// A peak counts as much as a sum of this many bits more.
inline constexpr int kPeakShift = 2;

/// A hidden unit below 0 is divided by this. Cut off at 0, half of the units die in training.
inline constexpr int kLeak = 8;

/// These bounds keep every product sum within 32 bits.
inline constexpr int kMaxFeature = 255;
inline constexpr int kMaxMessage = 1023;
inline constexpr int kMaxSum = 7500;
inline constexpr int kMaxHidden = 4095;
inline constexpr int kMaxWeight = 2047;
inline constexpr int kMaxGate = kMaxWeight / 2;

template <int Inputs, int Outputs>
struct Layer {
  /// Neighbouring inputs lie side by side, as a vector multiply-add wants them.
  static constexpr int index(int input, int output) { return (input / 2 * Outputs + output) * 2 + input % 2; }

  std::array<std::int16_t, Inputs * Outputs> weights;
  std::array<std::int16_t, Outputs> biases;
};

struct Head {
  /// From the board's sums and peaks, the mover's first.
  Layer<kInputs, kHidden> hidden;
  Layer<kHidden, kHidden> deeper;
  /// Gives the weights by which a point's features score it as a move.
  Layer<kHidden, kSums> policy;
  /// From the units of `hidden`, then of `deeper`.
  std::array<std::int16_t, 2 * kHidden> value;
  /// Likewise, for how far a search is likely to move the value.
  std::array<std::int16_t, 2 * kHidden> doubt;
  std::int16_t doubt_bias;
};

/// One head serves freestyle and standard, and one caro; renju has one for each colour to move.
inline constexpr int kHeads = 4;

constexpr int head_of(rules::Rule rule, int side) {
  if (rule == rules::Rule::renju) return 2 + side;
  return rule == rules::Rule::caro || rule == rules::Rule::caro_exact ? 1 : 0;
}

/// What one of its four lines does for a link (see `links.h`).
template <class Row>
struct LinkLine {
  /// A link's first message is the clipped sum of these.
  Row voice;
  /// What a link knows starts as the sum of these. In each round it adds the messages of the links that feed
  /// it, times their gates. What it knows after the last round, clipped, is its features.
  Row own;
};

inline constexpr int kRounds = 2;

/// A feed's gate is the sum of two rows, each by one shape of its `FeedKind` and by the points between.
template <class Row>
struct Gates {
  std::array<std::array<Row, kMaxGap>, kShapes> unfed;
  std::array<std::array<Row, kMaxGap>, kShapes> fed;
};

struct Weights {
  using Row = std::array<std::int16_t, kChannels>;

  /// By own shape times 16 plus the other's shape. A point's features are the clipped sum over its four
  /// lines.
  std::array<Row, kShapes * kShapes> lines;
  /// Indexed likewise.
  std::array<LinkLine<Row>, kShapes * kShapes> links;
  std::array<Gates<Row>, kRounds> gates;
  /// Makes a link's second message of what it knows after the first round, clipped.
  Layer<kChannels, kChannels> relay;
  std::array<Head, kHeads> heads;
  /// Added to a move's score, by its offset from the last move and from the one before.
  std::array<std::array<std::int16_t, kOffsets>, 2> nearness;
};

const Weights& trained_weights();

}  // namespace gomoku::engine
