/** A wasm build of a curve. */
export type Backend = 'simd' | 'simd-fma' | 'limb64' | 'limb64-wide';
