// The kernels for x86-64 processors with AVX2, and the choice between these and the portable ones.
#include "engine/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#include <cstring>

#define GOMOKU_AVX2 __attribute__((target("avx2")))

namespace gomoku::engine {
namespace {

constexpr int kLanes = 16;
constexpr int kVectors = kFeatures / kLanes;

GOMOKU_AVX2 __m256i load(const std::int16_t* values, int vector) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(values) + vector);
}

GOMOKU_AVX2 void store(void* values, int vector, __m256i value) {
  _mm256_storeu_si256(static_cast<__m256i*>(values) + vector, value);
}

GOMOKU_AVX2 __m256i last_three_lines(const LineFeatures& lines, Shapes shapes, int vector) {
  return _mm256_add_epi16(_mm256_add_epi16(load(lines[(shapes >> 8) & 0xFF].data(), vector),
                                           load(lines[(shapes >> 16) & 0xFF].data(), vector)),
                          load(lines[shapes >> 24].data(), vector));
}

GOMOKU_AVX2 __m256i clipped_sum(__m256i rest, const Features& line, int vector, __m256i ceiling) {
  const __m256i sum = _mm256_add_epi16(rest, load(line.data(), vector));
  return _mm256_min_epi16(_mm256_subs_epu16(sum, _mm256_set1_epi16(4 * kLineBias)), ceiling);
}

/// Only live points have features.
GOMOKU_AVX2 __m256i ceiling_for(std::uint8_t prospects) {
  return _mm256_sign_epi16(_mm256_set1_epi16(kMaxFeature), _mm256_set1_epi16(prospects));
}

GOMOKU_AVX2 void accumulate(const LineFeatures& lines, std::span<const Change> changes, const Features& from,
                            Features& to) {
  __m256i sums[kVectors];
  for (int v = 0; v < kVectors; ++v) sums[v] = load(from.data(), v);
  for (const Change& change : changes) {
    const Shapes shapes = changed_line_first(change);
    const __m256i old_ceiling = ceiling_for(change.prospects_before);
    const __m256i new_ceiling = ceiling_for(change.prospects_after);
    for (int v = 0; v < kVectors; ++v) {
      const __m256i rest = last_three_lines(lines, shapes, v);
      sums[v] = _mm256_add_epi16(sums[v], clipped_sum(rest, lines[change.after], v, new_ceiling));
      sums[v] = _mm256_sub_epi16(sums[v], clipped_sum(rest, lines[shapes & 0xFF], v, old_ceiling));
    }
  }
  for (int v = 0; v < kVectors; ++v) store(to.data(), v, sums[v]);
}

GOMOKU_AVX2 void multiply(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                          std::span<std::int32_t> outputs) {
  for (std::size_t first = 0; first < outputs.size(); first += 32) {
    __m256i sums[4] = {};
    for (std::size_t i = 0; i < inputs.size(); i += 2) {
      std::int32_t two_inputs = 0;
      std::memcpy(&two_inputs, &inputs[i], sizeof two_inputs);
      const __m256i factors = _mm256_set1_epi32(two_inputs);
      const std::int16_t* row = weights + i * outputs.size() + 2 * first;
      for (int v = 0; v < 4; ++v)
        sums[v] = _mm256_add_epi32(sums[v], _mm256_madd_epi16(factors, load(row, v)));
    }
    for (int v = 0; v < 4; ++v) store(&outputs[first], v, sums[v]);
  }
}

GOMOKU_AVX2 void score(const LineFeatures& lines, const Features& weights, std::span<const Shapes> points,
                       std::int32_t* scores) {
  const __m256i ceiling = _mm256_set1_epi16(kMaxFeature);
  __m256i factors[kVectors];
  for (int v = 0; v < kVectors; ++v) factors[v] = load(weights.data(), v);
  for (const Shapes shapes : points) {
    __m256i sum = _mm256_setzero_si256();
    for (int v = 0; v < kVectors; ++v) {
      const __m256i features =
          clipped_sum(last_three_lines(lines, shapes, v), lines[shapes & 0xFF], v, ceiling);
      sum = _mm256_add_epi32(sum, _mm256_madd_epi16(features, factors[v]));
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4E));
    *scores++ = _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
  }
}

}  // namespace

Kernels fastest_kernels() {
  return __builtin_cpu_supports("avx2") ? Kernels{accumulate, multiply, score} : portable_kernels();
}

}  // namespace gomoku::engine

#else

gomoku::engine::Kernels gomoku::engine::fastest_kernels() { return portable_kernels(); }

#endif
