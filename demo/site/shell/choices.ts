import { supportedBackends, type Backend, type CurveName } from 'millerloop';

/** The curves that the page offers. */
export const CURVE_LABELS: Record<string, string> = {
  'bls12-381': 'BLS12-381',
  bn254: 'BN254',
  'bls12-377': 'BLS12-377',
  'bw6-761': 'BW6-761',
};

/** Each build, with the WebAssembly feature that it needs. */
export const BACKENDS: Record<Backend, string> = {
  simd: 'SIMD',
  'simd-fma': 'relaxed SIMD',
  limb64: 'WebAssembly',
  'limb64-wide': 'wide arithmetic',
};

export const SUPPORTED_BACKENDS: readonly Backend[] = supportedBackends();

export const entryOf = (curve: CurveName) =>
  curve === 'bls12-381' ? 'millerloop' : `millerloop/${curve}`;
