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

GOMOKU_VECTORS inline void transform(std::span<const std::int16_t> inputs, Transform layer,
                                     std::span<std::int16_t> outputs) {
  constexpr int kVectors = 2 * 32 / kLanes;
  for (std::size_t first = 0; first < outputs.size(); first += 32) {
    // A sum must wait for its last product, so wide vectors keep several.
    constexpr int kWays = std::max(4 / kVectors, 1);
    Vector sums[kWays][kVectors] = {};
    const std::int16_t* row = layer.weights + 2 * first;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < inputs.size(); i += 2 * std::size_t{kWays}) {
      for (std::size_t way = 0; way < kWays; ++way, row += 2 * outputs.size()) {
        std::int32_t two_inputs = 0;
        std::memcpy(&two_inputs, &inputs[i + 2 * way], sizeof two_inputs);
        const Vector factors = all_wide(two_inputs);
        for (int v = 0; v < kVectors; ++v)
          sums[way][v] = add_pair_products(sums[way][v], factors, load(row, v));
      }
    }
    std::array<std::int32_t, 32> products;
    for (int v = 0; v < kVectors; ++v) {
      for (int way = 1; way < kWays; ++way) sums[0][v] = add_wide(sums[0][v], sums[way][v]);
      store(products.data(), v, sums[0][v]);
    }
    std::int16_t* __restrict units = &outputs[first];
    const std::int16_t* __restrict biases = layer.biases + first;
#pragma GCC unroll 1
    for (std::size_t i = 0; i < products.size(); ++i)
      units[i] = output_of(products[i], layer.shift, biases[i]);
  }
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

GOMOKU_VECTORS inline void add_to(Channels& total, int vector, Vector part) {
  store(&total, vector, add(load(&total, vector), part));
}

GOMOKU_VECTORS inline void open_links(const LinkLines& lines, std::span<const Shapes> links, Channels* across,
                                      Channels* known) {
  for (const Shapes& shapes : links) {
    const auto [a, b, c, d] = rows_of(lines, shapes);
    for (int v = 0; v < kChannelVectors; ++v) {
      store(
          across, v,
          add(add(add(load(&a->across, v), load(&b->across, v)), load(&c->across, v)), load(&d->across, v)));
      store(known, v, add(add(add(load(&a->own, v), load(&b->own, v)), load(&c->own, v)), load(&d->own, v)));
    }
    ++across;
    ++known;
  }
}

// These three find a tie's rows first, as the compiler must assume that storing a vector changes the tie.

GOMOKU_VECTORS inline void send(const LinkLines& lines, std::span<const Tie> ties, Mail& mail) {
  for (Channels* sent = mail.sent.data(); const Tie& tie : ties) {
    const Channels& across = mail.across[tie.link];
    const Channels& along = lines[tie.line].along;
    Channels& total = mail.totals[tie.chain][0];
    for (int v = 0; v < kChannelVectors; ++v) {
      const Vector message = clip(add(load(&across, v), load(&along, v)), kMaxMessage);
      store(sent, v, message);
      add_to(total, v, message);
    }
    ++sent;
  }
}

GOMOKU_VECTORS inline void relay(const LinkLines& lines, std::span<const Tie> ties, Mail& mail,
                                 const Channels* known) {
  for (Channels* sent = mail.sent.data(); const Tie& tie : ties) {
    const Channels& link = known[tie.link];
    const Channels& gate = lines[tie.line].relay;
    Channels& total = mail.totals[tie.chain][1];
    for (int v = 0; v < kChannelVectors; ++v) {
      const Vector features = shift_left<kRelayShift>(clip(load(&link, v), kMaxFeature));
      const Vector message = in_other_half(gated(features, load(&gate, v)));
      const int other = v ^ kChannelVectors / 2;
      store(sent, other, message);
      add_to(total, other, message);
    }
    ++sent;
  }
}

template <int Round>
GOMOKU_VECTORS inline void hear(const LinkLines& lines, std::span<const Tie> ties, const Mail& mail,
                                Channels* known) {
  for (const Channels* sent = mail.sent.data(); const Tie& tie : ties) {
    Channels& link = known[tie.link];
    const Channels& gate = Round == 0 ? lines[tie.line].gate : lines[tie.line].relay_gate;
    const Channels& total = mail.totals[tie.chain][Round];
    for (int v = 0; v < kChannelVectors; ++v)
      add_to(link, v, gated(subtract(load(&total, v), load(sent, v)), load(&gate, v)));
    ++sent;
  }
}

GOMOKU_VECTORS inline void clip_and_sum(std::span<Channels> features, std::int16_t* sum) {
  Vector sums[kChannelVectors] = {};
  for (Channels& link : features) {
    for (int v = 0; v < kChannelVectors; ++v) {
      const Vector clipped = clip(load(&link, v), kMaxFeature);
      store(&link, v, clipped);
      sums[v] = add(sums[v], clipped);
    }
  }
  for (int v = 0; v < kChannelVectors; ++v) store(sum, v, sums[v]);
}

GOMOKU_VECTORS inline void connect(const LinkLines& lines, const Web& web, Mail& mail, Channels* features,
                                   std::int16_t* sums) {
  std::memset(mail.totals.data(), 0, web.chains * sizeof mail.totals[0]);
  open_links(lines, web.links, mail.across.data(), features);
  send(lines, web.ties, mail);
  hear<0>(lines, web.ties, mail, features);
  relay(lines, web.ties, mail, features);
  hear<1>(lines, web.ties, mail, features);
  const std::span all_links(features, web.links.size());
  clip_and_sum(all_links.first(web.movers_links), sums);
  clip_and_sum(all_links.subspan(web.movers_links), sums + kChannels);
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
