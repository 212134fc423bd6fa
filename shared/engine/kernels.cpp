#include "engine/kernels.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace gomoku::engine {
namespace {

// Old phones run WebAssembly without vectors, so these loops work on four features in each 64-bit word.
using Word = std::uint64_t;

constexpr int kWords = kFeatures / 4;
constexpr Word kOnes = 0x0001000100010001;
constexpr Word kEvenLanes = 0x0000FFFF0000FFFF;
/// The sum of four lines' biases is one bit, which is set where the true sum is not negative.
constexpr int kSignBit = 13;
static_assert(4 * kLineBias == 1 << kSignBit);

template <class Row>
Word word_of(const Row& features, int index) {
  Word word = 0;
  std::memcpy(&word, &features[4 * index], sizeof word);
  return word;
}

/// All the bits below the sign bit, in the lanes where that is set.
Word below_sign(Word lanes) {
  const Word signs = lanes & kOnes << kSignBit;
  return signs - (signs >> kSignBit);
}

/// Takes sums of four biased weights to the range from 0 to `Most`.
template <int Most = kMaxFeature>
Word clip(Word biased) {
  static_assert(std::has_single_bit(unsigned{Most + 1}));
  const Word positive = biased & below_sign(biased);
  return (positive | below_sign(positive + kOnes * (4 * kLineBias - Most - 1))) & kOnes * Most;
}

void accumulate(const LineFeatures& lines, std::span<const Change> changes, const Features& from,
                Features& to) {
  // One move changes too few points for a lane to run over, either way from this start.
  constexpr int kStart = 1 << 14;
  std::array<Word, kWords> sums;
  sums.fill(kOnes * kStart);
  for (const Change& change : changes) {
    const Word was_live = change.prospects_before != 0 ? ~Word{0} : 0;
    const Word is_live = change.prospects_after != 0 ? ~Word{0} : 0;
    if ((was_live | is_live) == 0) continue;
    const auto [a, b, c, d] = rows_of(lines, change.before);
    const Features& leaves = lines[change.line_before];
    const Features& comes = lines[change.line_after];
    for (int i = 0; i < kWords; ++i) {
      const Word before = word_of(*a, i) + word_of(*b, i) + word_of(*c, i) + word_of(*d, i);
      sums[i] +=
          (clip(before - word_of(leaves, i) + word_of(comes, i)) & is_live) - (clip(before) & was_live);
    }
  }
  const auto gains = std::bit_cast<std::array<std::int16_t, kFeatures>>(sums);
  for (int i = 0; i < kFeatures; ++i) to[i] = static_cast<std::int16_t>(from[i] + gains[i] - kStart);
}

void transform(std::span<const std::int16_t> inputs, Transform layer, std::span<std::int16_t> outputs) {
  // Four sums at a time stay in registers.
  for (std::size_t first = 0; first < outputs.size(); first += 4) {
    std::array<std::int32_t, 4> sums{};
    const std::int16_t* row = layer.weights + 2 * first;
    for (std::size_t i = 0; i < inputs.size(); i += 2, row += 2 * outputs.size()) {
      for (int o = 0; o < 4; ++o) sums[o] += inputs[i] * row[2 * o] + inputs[i + 1] * row[2 * o + 1];
    }
    for (int o = 0; o < 4; ++o) outputs[first + o] = output_of(sums[o], layer.shift, layer.biases[first + o]);
  }
}

void score(const LineFeatures& lines, const Features& weights, std::span<const Shapes> points,
           std::int32_t* scores) {
  // (a + b 2^32)(y + x 2^32) has ax + by in its high half: two products for one multiplication.
  std::array<std::array<Word, 2>, kWords> factors;
  for (int i = 0; i < kFeatures; i += 4) {
    for (int odd = 0; odd < 2; ++odd) {
      factors[i / 4][odd] =
          (static_cast<Word>(weights[i + odd]) << 32) + static_cast<Word>(weights[i + odd + 2]);
    }
  }
  for (const Shapes& shapes : points) {
    const auto [a, b, c, d] = rows_of(lines, shapes);
    Word sum = Word{1} << 31;  // Keeps a negative low half from borrowing.
    for (int i = 0; i < kWords; ++i) {
      const Word features = clip(word_of(*a, i) + word_of(*b, i) + word_of(*c, i) + word_of(*d, i));
      sum += (features & kEvenLanes) * factors[i][0] + (features >> 16 & kEvenLanes) * factors[i][1];
    }
    *scores++ = static_cast<std::int32_t>(sum >> 32);
  }
}

void set_word(Channels& channels, int index, Word word) {
  std::memcpy(&channels[4 * index], &word, sizeof word);
}

/// Four weights, each plus `kLineBias`.
Word biased_word_of(const Channels& weights, int index) {
  return (word_of(weights, index) & kOnes * (2 * kLineBias - 1)) ^ kOnes * kLineBias;
}

constexpr int kChannelWords = kChannels / 4;

void open_links(const LinkWeights& weights, const Web& web, Mail& mail, Channels* known) {
  for (int link = 0; link < std::ssize(web.links); ++link) {
    const auto four = rows_of(weights.lines, web.links[link]);
    for (int w = 0; w < kChannelWords; ++w) {
      Word voice = 0;
      Word own = 0;
      for (const auto* line : four) {
        voice += biased_word_of(line->voice, w);
        own += biased_word_of(line->own, w);
      }
      set_word(mail[link], w, clip<kMaxMessage>(voice));
      set_word(known[link], w, (own + kOnes * (0x8000 - 4 * kLineBias)) ^ kOnes << 15);
    }
  }
}

void hear(const LinkWeights& weights, const Web& web, const Mail& mail, int round, Channels* known) {
  for (const Feed& feed : web.feeds) {
    const Channels& message = mail[feed.from];
    const Channels& gate = weights.gates[feed.kind][round];
    Channels& link = known[feed.to];
    for (int i = 0; i < kChannels; ++i)
      link[i] = static_cast<std::int16_t>(link[i] + gated(message[i], gate[i]));
  }
}

/// As `transform`, but it passes over the inputs that are 0, as most are.
void relay(const Layer<kChannels, kChannels>& layer, const Channels& known, Channels& message) {
  std::array<std::int32_t, kChannels> sums{};
  for (int input = 0; input < kChannels; ++input) {
    if (known[input] <= 0) continue;
    const int feature = std::min<int>(known[input], kMaxFeature);
    const std::int16_t* row = &layer.weights[layer.index(input, 0)];
#pragma GCC unroll 32
    for (int i = 0; i < kChannels; ++i) sums[i] += feature * row[layer.index(0, i)];
  }
  const Transform scale(layer, kFeatureOne);
  for (int i = 0; i < kChannels; ++i) message[i] = output_of(sums[i], scale.shift, layer.biases[i]);
}

void pool(std::span<Channels> links, std::int16_t* sums) {
  std::int16_t* peaks = sums + kFeatures;
  for (int i = 0; i < kChannels; ++i) {
    int sum = 0;
    int peak = 0;
    for (Channels& link : links) {
      link[i] = std::clamp<std::int16_t>(link[i], 0, kMaxFeature);
      sum += link[i];
      peak = std::max<int>(peak, link[i]);
    }
    sums[i] = static_cast<std::int16_t>(sum);
    peaks[i] = static_cast<std::int16_t>(peak << kPeakShift);
  }
}

void connect(const LinkWeights& weights, const Web& web, Mail& mail, Channels* features,
             std::int16_t* inputs) {
  const std::span links(features, web.links.size());
  open_links(weights, web, mail, features);
  hear(weights, web, mail, 0, features);
  for (std::size_t link = 0; link < links.size(); ++link) relay(weights.relay, links[link], mail[link]);
  hear(weights, web, mail, 1, features);
  pool(links.first(web.movers_links), inputs);
  pool(links.subspan(web.movers_links), inputs + kChannels);
}

void score_links(std::span<const Channels> features, const Channels& weights, std::int32_t* scores) {
  for (const Channels& link : features) {
    int sum = 0;
    for (int i = 0; i < kChannels; ++i) sum += link[i] * weights[i];
    *scores++ = sum;
  }
}

}  // namespace

LinkWeights::LinkWeights(const Weights& weights) : relay(weights.relay) {
  for (std::size_t both = 0; both < lines.size(); ++both)
    lines[both] = {{weights.links[both].voice}, {weights.links[both].own}};
  constexpr int kFactor = (1 << 15) / kGateOne * kFeatureOne / kOne;
  for (int kind = 0; kind < FeedKind::kCount; ++kind) {
    const auto [unfed, fed, between] = FeedKind::of(kind);
    for (int round = 0; round < kRounds; ++round) {
      const auto& rows = weights.gates[round];
      for (int i = 0; i < kChannels; ++i)
        gates[kind][round][i] =
            static_cast<std::int16_t>((rows.unfed[unfed][between][i] + rows.fed[fed][between][i]) * kFactor);
    }
  }
}

Kernels portable_kernels() { return {accumulate, transform, score, connect, score_links}; }

Kernels fastest_kernels() {
  for (const auto& kernels : {avx512_kernels(), avx2_kernels(), neon_kernels(), wasm_kernels()}) {
    if (kernels) return *kernels;
  }
  return portable_kernels();
}

}  // namespace gomoku::engine
