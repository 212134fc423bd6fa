// The kernels, written once for vectors of any width. Include it in a source file of its own, after one
// instruction set's operations. Their lanes have 16 bits, and those of a wide vector 32.
#pragma once

#include <cstring>

#include "engine/kernels.h"

namespace gomoku::engine::GOMOKU_VECTOR_SET {

inline constexpr int kLanes = sizeof(Vector) / sizeof(std::int16_t);
inline constexpr int kFeatureVectors = kFeatures / kLanes;
inline constexpr int kChannelVectors = kChannels / kLanes;

GOMOKU_VECTORS inline Vector sum_of(const std::array<const Features*, 4>& rows, int vector) {
  return add(add(add(load(rows[0], vector), load(rows[1], vector)), load(rows[2], vector)),
             load(rows[3], vector));
}

GOMOKU_VECTORS inline Vector features_of(Vector sum, Vector ceiling) {
  return least(subtract_or_zero(sum, all(4 * kLineBias)), ceiling);
}

/// Only live points have features.
GOMOKU_VECTORS inline Vector ceiling_for(std::uint8_t prospects) {
  static constexpr auto kCeilings = [] {
    std::array<std::int32_t, kProspects << 4> ceilings{};
    std::fill(ceilings.begin() + 1, ceilings.end(), kMaxFeature * 0x10001);
    return ceilings;
  }();
  return all_wide(kCeilings[prospects]);
}

GOMOKU_VECTORS inline Vector clip(Vector value, std::int16_t ceiling) {
  return least(most(value, all(0)), all(ceiling));
}

GOMOKU_VECTORS inline void accumulate(const LineFeatures& lines, std::span<const Change> changes,
                                      const Features& from, Features& to) {
  Vector gains[kFeatureVectors] = {};
  for (const Change& change : changes) {
    const auto rows = rows_of(lines, change.before);
    const Vector old_ceiling = ceiling_for(change.prospects_before);
    const Vector new_ceiling = ceiling_for(change.prospects_after);
    for (int v = 0; v < kFeatureVectors; ++v) {
      const Vector before = sum_of(rows, v);
      const Vector after =
          add(subtract(before, load(&lines[change.line_before], v)), load(&lines[change.line_after], v));
      gains[v] = add(gains[v], subtract(features_of(after, new_ceiling), features_of(before, old_ceiling)));
    }
  }
  for (int v = 0; v < kFeatureVectors; ++v) store(&to, v, add(load(&from, v), gains[v]));
}

/// The first 32 of a layer's `width` outputs. They may replace the inputs.
[[gnu::always_inline]] GOMOKU_VECTORS inline void transform_block(std::span<const std::int16_t> inputs,
                                                                  Transform layer, std::size_t width,
                                                                  std::int16_t* outputs) {
  constexpr int kVectors = 2 * 32 / kLanes;
  // A sum must wait for its last product, so wide vectors keep several.
  constexpr int kWays = std::max(4 / kVectors, 1);
  Vector sums[kWays][kVectors] = {};
  const std::int16_t* row = layer.weights;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < inputs.size(); i += 2 * std::size_t{kWays}) {
    for (std::size_t way = 0; way < kWays; ++way, row += 2 * width) {
      std::int32_t two_inputs = 0;
      std::memcpy(&two_inputs, &inputs[i + 2 * way], sizeof two_inputs);
      const Vector factors = all_wide(two_inputs);
      for (int v = 0; v < kVectors; ++v)
        sums[way][v] = add_pair_products(sums[way][v], factors, load(row, v));
    }
  }
  for (int v = 0; v < kVectors; ++v) {
    for (int way = 1; way < kWays; ++way) sums[0][v] = add_wide(sums[0][v], sums[way][v]);
  }
  for (int v = 0; v < kVectors; v += 2) {
    const Vector products =
        narrowed(shift_wide_right(sums[0][v], layer.shift), shift_wide_right(sums[0][v + 1], layer.shift));
    store(outputs, v / 2, add_saturating(products, load(layer.biases, v / 2)));
  }
}

GOMOKU_VECTORS inline void transform(std::span<const std::int16_t> inputs, Transform layer,
                                     std::span<std::int16_t> outputs) {
  for (std::size_t first = 0; first < outputs.size();
       first += 32, layer.weights += std::size_t{2} * 32, layer.biases += 32)
    transform_block(inputs, layer, outputs.size(), &outputs[first]);
}

GOMOKU_VECTORS inline void score(const LineFeatures& lines, const Features& weights,
                                 std::span<const Shapes> points, std::int32_t* scores) {
  Vector factors[kFeatureVectors];
  for (int v = 0; v < kFeatureVectors; ++v) factors[v] = load(&weights, v);
  for (const Shapes& shapes : points) {
    const auto rows = rows_of(lines, shapes);
    Vector sum = all(0);
    for (int v = 0; v < kFeatureVectors; ++v)
      sum = add_pair_products(sum, features_of(sum_of(rows, v), all(kMaxFeature)), factors[v]);
    *scores++ = total_wide(sum);
  }
}

GOMOKU_VECTORS inline void open_links(const LinkWeights& weights, std::span<const Shapes> links,
                                      Channels* messages, Channels* known) {
  for (const Shapes& shapes : links) {
    const auto [a, b, c, d] = rows_of(weights.lines, shapes);
    for (int v = 0; v < kChannelVectors; ++v) {
      const Vector voice =
          add(add(add(load(&a->voice, v), load(&b->voice, v)), load(&c->voice, v)), load(&d->voice, v));
      store(messages, v, clip(voice, kMaxMessage));
      store(known, v, add(add(add(load(&a->own, v), load(&b->own, v)), load(&c->own, v)), load(&d->own, v)));
    }
    ++messages;
    ++known;
  }
}

GOMOKU_VECTORS inline void hear(const LinkWeights& weights, std::span<const Feed> feeds, const Mail& mail,
                                int round, Channels* known) {
  for (const Feed& feed : feeds) {
    // The rows are found first, as the compiler must assume that storing a vector changes the feed.
    const Channels& message = mail[feed.from];
    const Channels& gate = weights.gates[feed.kind][round];
    Channels& link = known[feed.to];
    for (int v = 0; v < kChannelVectors; ++v)
      store(&link, v, add(load(&link, v), gated(load(&message, v), load(&gate, v))));
  }
}

GOMOKU_VECTORS inline void relay(const Layer<kChannels, kChannels>& layer, std::span<const Channels> known,
                                 Mail& mail) {
  for (std::size_t link = 0; link < known.size(); ++link) {
    for (int v = 0; v < kChannelVectors; ++v) store(&mail[link], v, clip(load(&known[link], v), kMaxFeature));
  }
  const Transform scale(layer, kFeatureOne);
  for (Channels& message : std::span(mail).first(known.size()))
    transform_block(message, scale, kChannels, message.data());
}

GOMOKU_VECTORS inline void pool(std::span<Channels> links, std::int16_t* sums) {
  Vector totals[kChannelVectors] = {};
  Vector peaks[kChannelVectors] = {};
  for (Channels& link : links) {
    for (int v = 0; v < kChannelVectors; ++v) {
      const Vector clipped = clip(load(&link, v), kMaxFeature);
      store(&link, v, clipped);
      totals[v] = add(totals[v], clipped);
      peaks[v] = most(peaks[v], clipped);
    }
  }
  for (int v = 0; v < kChannelVectors; ++v) {
    store(sums, v, totals[v]);
    store(sums + kFeatures, v, shift_left<kPeakShift>(peaks[v]));
  }
}

GOMOKU_VECTORS inline void connect(const LinkWeights& weights, const Web& web, Mail& mail, Channels* features,
                                   std::int16_t* inputs) {
  const std::span links(features, web.links.size());
  open_links(weights, web.links, mail.data(), features);
  hear(weights, web.feeds, mail, 0, features);
  relay(weights.relay, links, mail);
  hear(weights, web.feeds, mail, 1, features);
  pool(links.first(web.movers_links), inputs);
  pool(links.subspan(web.movers_links), inputs + kChannels);
}

GOMOKU_VECTORS inline void score_links(std::span<const Channels> features, const Channels& weights,
                                       std::int32_t* scores) {
  for (const Channels& link : features) {
    Vector sum = all(0);
    for (int v = 0; v < kChannelVectors; ++v) sum = add_pair_products(sum, load(&link, v), load(&weights, v));
    *scores++ = total_wide(sum);
  }
}

inline constexpr Kernels kKernels{accumulate, transform, score, connect, score_links};

}  // namespace gomoku::engine::GOMOKU_VECTOR_SET
