#include "engine/kernels.h"

#include <algorithm>

namespace gomoku::engine {
namespace {

/// Staying in 16 bits lets compilers vectorise these loops.
std::int16_t clip(int sum, std::int16_t ceiling) {
  return std::min(std::max(static_cast<std::int16_t>(sum), std::int16_t{0}), ceiling);
}

void accumulate(const LineFeatures& lines, std::span<const Change> changes, const Features& from,
                Features& to) {
  Features sums = from;
  for (const Change& change : changes) {
    const Shapes shapes = changed_line_first(change);
    const Features& before = lines[shapes & 0xFF];
    const Features& after = lines[change.after];
    const Features& b = lines[(shapes >> 8) & 0xFF];
    const Features& c = lines[(shapes >> 16) & 0xFF];
    const Features& d = lines[shapes >> 24];
    const std::int16_t old_ceiling = change.was_live ? kMaxFeature : 0;
    const std::int16_t new_ceiling = change.is_live ? kMaxFeature : 0;
    for (int i = 0; i < kFeatures; ++i) {
      const int rest = b[i] + c[i] + d[i];
      sums[i] = static_cast<std::int16_t>(sums[i] + clip(rest + after[i], new_ceiling) -
                                          clip(rest + before[i], old_ceiling));
    }
  }
  to = sums;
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
  for (const Shapes shapes : points) {
    const Features& a = lines[shapes & 0xFF];
    const Features& b = lines[(shapes >> 8) & 0xFF];
    const Features& c = lines[(shapes >> 16) & 0xFF];
    const Features& d = lines[shapes >> 24];
    std::int32_t sum = 0;
    for (int i = 0; i < kFeatures; ++i) sum += clip(a[i] + b[i] + c[i] + d[i], kMaxFeature) * weights[i];
    *scores++ = sum;
  }
}

}  // namespace

Kernels portable_kernels() { return {accumulate, multiply, score}; }

}  // namespace gomoku::engine
