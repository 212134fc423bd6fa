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

/// The message that a sum of five biased weights makes.
Word message_of(Word biased) {
  const auto below_top = [](Word lanes) { return (lanes >> 15 & kOnes) * 0x7FFF; };
  const Word shifted = biased + kOnes * (0x8000 - 5 * kLineBias);
  const Word positive = shifted & below_top(shifted);
  return (positive | below_top(positive + kOnes * (0x7FFF - kMaxMessage))) & kOnes * kMaxMessage;
}

constexpr int kChannelWords = kChannels / 4;
constexpr Word kTopBits = kOnes << 15;

/// Lane by lane, modulo 65,536.
Word sum_of(Word a, Word b) { return ((a & ~kTopBits) + (b & ~kTopBits)) ^ ((a ^ b) & kTopBits); }

void add_to(Channels& total, const Channels& part) {
  for (int w = 0; w < kChannelWords; ++w) set_word(total, w, sum_of(word_of(total, w), word_of(part, w)));
}

void open_links(const LinkLines& lines, const Web& web, Mail& mail, Channels* known) {
  for (int link = 0; link < std::ssize(web.links); ++link) {
    const auto four = rows_of(lines, web.links[link]);
    for (int w = 0; w < kChannelWords; ++w) {
      Word across = 0;
      Word own = 0;
      for (const auto* line : four) {
        across += biased_word_of(line->across, w);
        own += biased_word_of(line->own, w);
      }
      set_word(mail.across[link], w, across);
      set_word(known[link], w, (own + kOnes * (0x8000 - 4 * kLineBias)) ^ kTopBits);
    }
  }
}

void send(const LinkLines& lines, const Web& web, Mail& mail) {
  for (Channels* sent = mail.sent.data(); const Tie& tie : web.ties) {
    for (int w = 0; w < kChannelWords; ++w)
      set_word(*sent, w,
               message_of(word_of(mail.across[tie.link], w) + biased_word_of(lines[tie.line].along, w)));
    add_to(mail.totals[tie.chain][0], *sent++);
  }
}

void relay(const LinkLines& lines, const Web& web, Mail& mail, const Channels* known) {
  for (Channels* sent = mail.sent.data(); const Tie& tie : web.ties) {
    for (int i = 0; i < kChannels; ++i) {
      const int feature = std::clamp<int>(known[tie.link][i], 0, kMaxFeature);
      (*sent)[i ^ kChannels / 2] =
          static_cast<std::int16_t>(gated(feature << kRelayShift, lines[tie.line].relay[i]));
    }
    add_to(mail.totals[tie.chain][1], *sent++);
  }
}

void hear(const LinkLines& lines, const Web& web, const Mail& mail, int round, Channels* known) {
  for (const Channels* sent = mail.sent.data(); const Tie& tie : web.ties) {
    const Channels& total = mail.totals[tie.chain][round];
    const Channels& gate = round == 0 ? lines[tie.line].gate : lines[tie.line].relay_gate;
    for (int w = 0; w < kChannelWords; ++w) {
      if (word_of(total, w) == word_of(*sent, w)) continue;
      for (int i = 4 * w; i < 4 * w + 4; ++i) {
        const auto others = static_cast<std::int16_t>(total[i] - (*sent)[i]);
        known[tie.link][i] = static_cast<std::int16_t>(known[tie.link][i] + gated(others, gate[i]));
      }
    }
    ++sent;
  }
}

void connect(const LinkLines& lines, const Web& web, Mail& mail, Channels* features, std::int16_t* sums) {
  std::fill_n(mail.totals.begin(), web.chains, std::array<Channels, 2>{});
  open_links(lines, web, mail, features);
  send(lines, web, mail);
  hear(lines, web, mail, 0, features);
  relay(lines, web, mail, features);
  hear(lines, web, mail, 1, features);
  std::array<Channels, 2> by_view{};
  for (int link = 0; link < std::ssize(web.links); ++link) {
    for (std::int16_t& feature : features[link]) feature = std::clamp<std::int16_t>(feature, 0, kMaxFeature);
    add_to(by_view[link < web.movers_links ? 0 : 1], features[link]);
  }
  std::memcpy(sums, by_view.data(), sizeof by_view);
}

void score_links(std::span<const Channels> features, const Channels& weights, std::int32_t* scores) {
  for (const Channels& link : features) {
    int sum = 0;
    for (int i = 0; i < kChannels; ++i) sum += link[i] * weights[i];
    *scores++ = sum;
  }
}

}  // namespace

Kernels portable_kernels() { return {accumulate, transform, score, connect, score_links}; }

Kernels fastest_kernels() {
  for (const auto& kernels : {avx512_kernels(), avx2_kernels(), neon_kernels(), wasm_kernels()}) {
    if (kernels) return *kernels;
  }
  return portable_kernels();
}

}  // namespace gomoku::engine
