// The kernels with WebAssembly's vectors. A host that lacks them refuses the whole module.
#include "engine/kernels.h"

#if defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define GOMOKU_VECTOR_SET wasm
#define GOMOKU_VECTORS

namespace gomoku::engine::wasm {

using Vector = v128_t;

inline Vector load(const void* values, int index) {
  return wasm_v128_load(static_cast<const Vector*>(values) + index);
}
inline void store(void* values, int index, Vector value) {
  wasm_v128_store(static_cast<Vector*>(values) + index, value);
}
inline Vector all(std::int16_t value) { return wasm_i16x8_splat(value); }
inline Vector all_wide(std::int32_t value) { return wasm_i32x4_splat(value); }
inline Vector add(Vector a, Vector b) { return wasm_i16x8_add(a, b); }
inline Vector add_wide(Vector a, Vector b) { return wasm_i32x4_add(a, b); }
inline Vector subtract(Vector a, Vector b) { return wasm_i16x8_sub(a, b); }
inline Vector subtract_or_zero(Vector a, Vector b) { return wasm_u16x8_sub_sat(a, b); }
inline Vector least(Vector a, Vector b) { return wasm_i16x8_min(a, b); }
inline Vector most(Vector a, Vector b) { return wasm_i16x8_max(a, b); }
inline Vector gated(Vector a, Vector b) { return wasm_i16x8_q15mulr_sat(a, b); }
inline Vector add_pair_products(Vector wide, Vector a, Vector b) {
  return add_wide(wide, wasm_i32x4_dot_i16x8(a, b));
}
template <int Bits>
inline Vector shift_left(Vector a) {
  return wasm_i16x8_shl(a, Bits);
}
inline Vector add_saturating(Vector a, Vector b) { return wasm_i16x8_add_sat(a, b); }
inline Vector shift_wide_right(Vector wide, int bits) { return wasm_i32x4_shr(wide, bits); }
inline Vector narrowed(Vector low, Vector high) { return wasm_i16x8_narrow_i32x4(low, high); }
inline std::int32_t total_wide(Vector wide) {
  const Vector half = add_wide(wide, wasm_i32x4_shuffle(wide, wide, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(half, 0) + wasm_i32x4_extract_lane(half, 1);
}

}  // namespace gomoku::engine::wasm

#include "engine/vector_loops.h"

std::optional<gomoku::engine::Kernels> gomoku::engine::wasm_kernels() { return wasm::kKernels; }

#else

std::optional<gomoku::engine::Kernels> gomoku::engine::wasm_kernels() { return std::nullopt; }

#endif
