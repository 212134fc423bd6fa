// The kernels with AVX2.
#include "engine/kernels.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define GOMOKU_VECTOR_SET avx2
#define GOMOKU_VECTORS __attribute__((target("avx2,bmi2")))

namespace gomoku::engine::avx2 {

using Vector = __m256i;

GOMOKU_VECTORS inline Vector load(const void* values, int index) {
  return _mm256_loadu_si256(static_cast<const Vector*>(values) + index);
}
GOMOKU_VECTORS inline void store(void* values, int index, Vector value) {
  _mm256_storeu_si256(static_cast<Vector*>(values) + index, value);
}
GOMOKU_VECTORS inline Vector all(std::int16_t value) { return _mm256_set1_epi16(value); }
GOMOKU_VECTORS inline Vector all_wide(std::int32_t value) { return _mm256_set1_epi32(value); }
GOMOKU_VECTORS inline Vector add(Vector a, Vector b) { return _mm256_add_epi16(a, b); }
GOMOKU_VECTORS inline Vector add_wide(Vector a, Vector b) { return _mm256_add_epi32(a, b); }
GOMOKU_VECTORS inline Vector subtract(Vector a, Vector b) { return _mm256_sub_epi16(a, b); }
GOMOKU_VECTORS inline Vector subtract_or_zero(Vector a, Vector b) { return _mm256_subs_epu16(a, b); }
GOMOKU_VECTORS inline Vector least(Vector a, Vector b) { return _mm256_min_epi16(a, b); }
GOMOKU_VECTORS inline Vector most(Vector a, Vector b) { return _mm256_max_epi16(a, b); }
GOMOKU_VECTORS inline Vector gated(Vector a, Vector b) { return _mm256_mulhrs_epi16(a, b); }
GOMOKU_VECTORS inline Vector add_pair_products(Vector wide, Vector a, Vector b) {
  return add_wide(wide, _mm256_madd_epi16(a, b));
}
template <int Bits>
GOMOKU_VECTORS inline Vector shift_left(Vector a) {
  return _mm256_slli_epi16(a, Bits);
}
GOMOKU_VECTORS inline Vector add_saturating(Vector a, Vector b) { return _mm256_adds_epi16(a, b); }
GOMOKU_VECTORS inline Vector shift_wide_right(Vector wide, int bits) { return _mm256_srai_epi32(wide, bits); }
/// The lanes of both in order, saturated.
GOMOKU_VECTORS inline Vector narrowed(Vector low, Vector high) {
  return _mm256_permute4x64_epi64(_mm256_packs_epi32(low, high), 0xD8);
}
GOMOKU_VECTORS inline std::int32_t total_wide(Vector wide) {
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(wide), _mm256_extracti128_si256(wide, 1));
  half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4E));
  return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
}

}  // namespace gomoku::engine::avx2

#include "engine/vector_loops.h"

std::optional<gomoku::engine::Kernels> gomoku::engine::avx2_kernels() {
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return std::nullopt;
  return avx2::kKernels;
}

#else

std::optional<gomoku::engine::Kernels> gomoku::engine::avx2_kernels() { return std::nullopt; }

#endif
