// The kernels with AVX-512 and its instructions for networks (VNNI).
#include "engine/kernels.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define GOMOKU_VECTOR_SET avx512
#define GOMOKU_VECTORS __attribute__((target("avx512bw,avx512vnni")))

namespace gomoku::engine::avx512 {

using Vector = __m512i;

GOMOKU_VECTORS inline Vector load(const void* values, int index) {
  return _mm512_loadu_si512(static_cast<const Vector*>(values) + index);
}
GOMOKU_VECTORS inline void store(void* values, int index, Vector value) {
  _mm512_storeu_si512(static_cast<Vector*>(values) + index, value);
}
GOMOKU_VECTORS inline Vector all(std::int16_t value) { return _mm512_set1_epi16(value); }
GOMOKU_VECTORS inline Vector all_wide(std::int32_t value) { return _mm512_set1_epi32(value); }
GOMOKU_VECTORS inline Vector add(Vector a, Vector b) { return _mm512_add_epi16(a, b); }
GOMOKU_VECTORS inline Vector add_wide(Vector a, Vector b) { return _mm512_add_epi32(a, b); }
GOMOKU_VECTORS inline Vector subtract(Vector a, Vector b) { return _mm512_sub_epi16(a, b); }
GOMOKU_VECTORS inline Vector subtract_or_zero(Vector a, Vector b) { return _mm512_subs_epu16(a, b); }
GOMOKU_VECTORS inline Vector least(Vector a, Vector b) { return _mm512_min_epi16(a, b); }
GOMOKU_VECTORS inline Vector most(Vector a, Vector b) { return _mm512_max_epi16(a, b); }
GOMOKU_VECTORS inline Vector gated(Vector a, Vector b) { return _mm512_mulhrs_epi16(a, b); }
GOMOKU_VECTORS inline Vector add_pair_products(Vector wide, Vector a, Vector b) {
  return _mm512_dpwssd_epi32(wide, a, b);
}
template <int Bits>
GOMOKU_VECTORS inline Vector shift_left(Vector a) {
  return _mm512_slli_epi16(a, Bits);
}
GOMOKU_VECTORS inline Vector add_saturating(Vector a, Vector b) { return _mm512_adds_epi16(a, b); }
GOMOKU_VECTORS inline Vector shift_wide_right(Vector wide, int bits) {
  return _mm512_maskz_srai_epi32(0xFFFF, wide, bits);
}
GOMOKU_VECTORS inline Vector narrowed(Vector low, Vector high) {
  const Vector mixed = _mm512_packs_epi32(low, high);
  return Vector{mixed[0], mixed[2], mixed[4], mixed[6], mixed[1], mixed[3], mixed[5], mixed[7]};
}
GOMOKU_VECTORS inline std::int32_t total_wide(Vector wide) {
  std::int32_t total = 0;
  for (const std::int32_t lane : std::bit_cast<std::array<std::int32_t, 16>>(wide)) total += lane;
  return total;
}

}  // namespace gomoku::engine::avx512

#include "engine/vector_loops.h"

std::optional<gomoku::engine::Kernels> gomoku::engine::avx512_kernels() {
  if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512vnni")) return std::nullopt;
  return avx512::kKernels;
}

#else

std::optional<gomoku::engine::Kernels> gomoku::engine::avx512_kernels() { return std::nullopt; }

#endif
