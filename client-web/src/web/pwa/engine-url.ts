// Which of the engine's two builds this browser gets. The page and its service worker must agree on that.

/** A module of one function, which makes a vector and drops it. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11,
];

export function engineUrl(): string {
  const hasSimd = typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
  return (hasSimd && BUILD_SIMD_WASM_URL) || BUILD_WASM_URL;
}
