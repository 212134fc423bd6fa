// The kernels with NEON, which every 64-bit Arm processor has.
#include "engine/kernels.h"

#if defined(__aarch64__)

#include <arm_neon.h>

#define GOMOKU_VECTOR_SET neon
#define GOMOKU_VECTORS

namespace gomoku::engine::neon {

using Vector = int16x8_t;

inline int32x4_t as_wide(Vector a) { return vreinterpretq_s32_s16(a); }
inline Vector from_wide(int32x4_t wide) { return vreinterpretq_s16_s32(wide); }

// As bytes, since the memory may hold numbers of either width.
inline Vector load(const void* values, int index) {
  return vreinterpretq_s16_u8(vld1q_u8(static_cast<const std::uint8_t*>(values) + sizeof(Vector) * index));
}
inline void store(void* values, int index, Vector value) {
  vst1q_u8(static_cast<std::uint8_t*>(values) + sizeof(Vector) * index, vreinterpretq_u8_s16(value));
}
inline Vector all(std::int16_t value) { return vdupq_n_s16(value); }
inline Vector all_wide(std::int32_t value) { return from_wide(vdupq_n_s32(value)); }
// Unsigned, since GCC takes it that signed lanes never overflow.
inline Vector add(Vector a, Vector b) {
  return vreinterpretq_s16_u16(vaddq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}
inline Vector subtract(Vector a, Vector b) {
  return vreinterpretq_s16_u16(vsubq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}
inline Vector subtract_or_zero(Vector a, Vector b) {
  return vreinterpretq_s16_u16(vqsubq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}
inline Vector add_wide(Vector a, Vector b) { return from_wide(vaddq_s32(as_wide(a), as_wide(b))); }
inline Vector least(Vector a, Vector b) { return vminq_s16(a, b); }
inline Vector most(Vector a, Vector b) { return vmaxq_s16(a, b); }
inline Vector gated(Vector a, Vector b) { return vqrdmulhq_s16(a, b); }
inline Vector add_pair_products(Vector wide, Vector a, Vector b) {
  return add_wide(wide,
                  from_wide(vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b))));
}
template <int Bits>
inline Vector shift_left(Vector a) {
  return vshlq_n_s16(a, Bits);
}
inline Vector add_saturating(Vector a, Vector b) { return vqaddq_s16(a, b); }
inline Vector shift_wide_right(Vector wide, int bits) {
  return from_wide(vshlq_s32(as_wide(wide), vdupq_n_s32(-bits)));
}
inline Vector narrowed(Vector low, Vector high) {
  return vqmovn_high_s32(vqmovn_s32(as_wide(low)), as_wide(high));
}
inline std::int32_t total_wide(Vector wide) { return vaddvq_s32(as_wide(wide)); }

}  // namespace gomoku::engine::neon

#include "engine/vector_loops.h"

std::optional<gomoku::engine::Kernels> gomoku::engine::neon_kernels() { return neon::kKernels; }

#else

std::optional<gomoku::engine::Kernels> gomoku::engine::neon_kernels() { return std::nullopt; }

#endif
