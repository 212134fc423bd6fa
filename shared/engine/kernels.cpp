#include "engine/kernels.h"

#include <algorithm>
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
static_assert(4 * kLineBias == 1 << kSignBit && kMaxFeature == 0xFF);

Word word_of(const Features& features, int index) {
  Word word = 0;
  std::memcpy(&word, &features[4 * index], sizeof word);
  return word;
}

/// All the bits below the sign bit, in the lanes where that is set.
Word below_sign(Word lanes) {
  const Word signs = lanes & kOnes << kSignBit;
  return signs - (signs >> kSignBit);
}

Word clip(Word biased) {
  const Word positive = biased & below_sign(biased);
  return (positive | below_sign(positive + kOnes * (4 * kLineBias - kMaxFeature - 1))) & kOnes * kMaxFeature;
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
    const Shapes shapes = changed_line_first(change);
    const Features& before = lines[shapes & 0xFF];
    const Features& after = lines[change.after];
    const Features& b = lines[(shapes >> 8) & 0xFF];
    const Features& c = lines[(shapes >> 16) & 0xFF];
    const Features& d = lines[shapes >> 24];
    for (int i = 0; i < kWords; ++i) {
      const Word rest = word_of(b, i) + word_of(c, i) + word_of(d, i);
      sums[i] += (clip(rest + word_of(after, i)) & is_live) - (clip(rest + word_of(before, i)) & was_live);
    }
  }
  const auto gains = std::bit_cast<std::array<std::int16_t, kFeatures>>(sums);
  for (int i = 0; i < kFeatures; ++i) to[i] = static_cast<std::int16_t>(from[i] + gains[i] - kStart);
}

void multiply(std::span<const std::int16_t> inputs, const std::int16_t* weights,
              std::span<std::int32_t> outputs) {
  std::ranges::fill(outputs, 0);
  for (std::size_t i = 0; i < inputs.size(); i += 2, weights += 2 * outputs.size()) {
    const int first = inputs[i];
    const int second = inputs[i + 1];
    for (std::size_t o = 0; o < outputs.size(); ++o)
      outputs[o] += first * weights[2 * o] + second * weights[2 * o + 1];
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
  for (const Shapes shapes : points) {
    const Features& a = lines[shapes & 0xFF];
    const Features& b = lines[(shapes >> 8) & 0xFF];
    const Features& c = lines[(shapes >> 16) & 0xFF];
    const Features& d = lines[shapes >> 24];
    Word sum = Word{1} << 31;  // Keeps a negative low half from borrowing.
    for (int i = 0; i < kWords; ++i) {
      const Word features = clip(word_of(a, i) + word_of(b, i) + word_of(c, i) + word_of(d, i));
      sum += (features & kEvenLanes) * factors[i][0] + (features >> 16 & kEvenLanes) * factors[i][1];
    }
    *scores++ = static_cast<std::int32_t>(sum >> 32);
  }
}

std::array<const LinkLine<Channels>*, 4> lines_of(const LinkLines& lines, Shapes shapes) {
  return {&lines[shapes & 0xFF], &lines[(shapes >> 8) & 0xFF], &lines[(shapes >> 16) & 0xFF],
          &lines[shapes >> 24]};
}

Channels connect(const LinkLines& lines, std::span<const Link> links, Post* posts, Channels* features) {
  for (std::size_t i = 0; i < 4 * links.size(); ++i) posts[i].total = {};
  Post* post = posts;
  for (const Link& link : links) {
    const auto four = lines_of(lines, link.shapes);
    Channels across;
    for (int i = 0; i < kChannels; ++i)
      across[i] = four[0]->across[i] + four[1]->across[i] + four[2]->across[i] + four[3]->across[i];
    for (int direction = 0; direction < 4; ++direction, ++post) {
      Channels& total = posts[link.segments[direction]].total;
      for (int i = 0; i < kChannels; ++i) {
        post->sent[i] = std::clamp<std::int16_t>(across[i] + four[direction]->along[i], 0, kMaxMessage);
        total[i] += post->sent[i];
      }
    }
  }
  Channels sums{};
  for (const Link& link : links) {
    const auto four = lines_of(lines, link.shapes);
    Channels heard{};
    for (int direction = 0; direction < 4; ++direction) {
      const Channels& total = posts[link.segments[direction]].total;
      const Channels& sent = posts[4 * (&link - links.data()) + direction].sent;
      const LinkLine<Channels>& line = *four[direction];
      for (int i = 0; i < kChannels; ++i) heard[i] += line.own[i] + gated(total[i] - sent[i], line.gate[i]);
    }
    for (int i = 0; i < kChannels; ++i) {
      heard[i] = std::clamp<std::int16_t>(heard[i], 0, kMaxFeature);
      sums[i] += heard[i];
    }
    *features++ = heard;
  }
  return sums;
}

void score_links(std::span<const Channels> features, const Channels& weights, std::int32_t* scores) {
  for (const Channels& link : features) {
    int sum = 0;
    for (int i = 0; i < kChannels; ++i) sum += link[i] * weights[i];
    *scores++ = sum;
  }
}

}  // namespace

Kernels portable_kernels() { return {accumulate, multiply, score, connect, score_links}; }

}  // namespace gomoku::engine
