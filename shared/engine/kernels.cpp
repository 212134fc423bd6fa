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
  // Four sums at a time stay in registers.
  for (std::size_t first = 0; first < outputs.size(); first += 4) {
    std::array<std::int32_t, 4> sums{};
    const std::int16_t* row = weights + 2 * first;
    for (std::size_t i = 0; i < inputs.size(); i += 2, row += 2 * outputs.size()) {
      for (int o = 0; o < 4; ++o) sums[o] += inputs[i] * row[2 * o] + inputs[i + 1] * row[2 * o + 1];
    }
    for (int o = 0; o < 4; ++o) outputs[first + o] = sums[o];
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

void set_word(Channels& channels, int index, Word word) {
  std::memcpy(&channels[4 * index], &word, sizeof word);
}

/// Four weights, each plus `kLineBias`.
Word biased_word_of(const Channels& weights, int index) {
  return (word_of(weights, index) & kOnes * (2 * kLineBias - 1)) ^ kOnes * kLineBias;
}

/// The message that a sum of five biased weights makes.
Word message_of(Word biased) {
  const auto below_top = [](Word lanes) { return (lanes >> 15 & kOnes) * 0x7FFF; };
  const Word shifted = biased + kOnes * (0x8000 - 5 * kLineBias);
  const Word positive = shifted & below_top(shifted);
  return (positive | below_top(positive + kOnes * (0x7FFF - kMaxMessage))) & kOnes * kMaxMessage;
}

void send(const LinkLines& lines, std::span<const Link> links, Post* posts) {
  for (std::size_t i = 0; i < 4 * links.size(); ++i) {
    for (int w = 0; w < kChannels / 4; ++w) set_word(posts[i].total, w, 0);
  }
  for (Post* post = posts; const Link& link : links) {
    const auto four = lines_of(lines, link.shapes);
    for (int w = 0; w < kChannels / 4; ++w) {
      Word across = 0;
      for (const auto* line : four) across += biased_word_of(line->across, w);
      for (int direction = 0; direction < 4; ++direction) {
        const Word message = message_of(across + biased_word_of(four[direction]->along, w));
        Channels& total = posts[link.segments[direction]].total;
        set_word(post[direction].sent, w, message);
        set_word(total, w, word_of(total, w) + message);
      }
    }
    post += 4;
  }
}

Channels connect(const LinkLines& lines, std::span<const Link> links, Post* posts, Channels* features) {
  send(lines, links, posts);
  Channels sums{};
  for (const Post* post = posts; const Link& link : links) {
    const auto four = lines_of(lines, link.shapes);
    for (int w = 0; w < kChannels / 4; ++w) {
      Word own = 0;
      std::array<int, 4> heard{};
      for (int direction = 0; direction < 4; ++direction) {
        own += biased_word_of(four[direction]->own, w);
        const Word others =
            word_of(posts[link.segments[direction]].total, w) - word_of(post[direction].sent, w);
        if (others == 0) continue;
        for (int lane = 0; lane < 4; ++lane)
          heard[lane] +=
              gated(static_cast<std::uint16_t>(others >> 16 * lane), four[direction]->gate[4 * w + lane]);
      }
      for (int lane = 0; lane < 4; ++lane) {
        const auto sum = static_cast<std::int16_t>(heard[lane] + (own >> 16 * lane) - Word{4} * kLineBias);
        const std::int16_t feature = std::clamp<std::int16_t>(sum, 0, kMaxFeature);
        (*features)[4 * w + lane] = feature;
        sums[4 * w + lane] += feature;
      }
    }
    post += 4;
    ++features;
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
