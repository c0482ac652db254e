import type { CurveName } from 'millerloop';

/** The entries have the same shape, so the suites see each as the BLS12-381 one. */
export type Entry = typeof import('millerloop/bls12-381');

const ENTRIES = {
  'bls12-381': () => import('millerloop/bls12-381'),
  bn254: () => import('millerloop/bn254'),
  'bls12-377': () => import('millerloop/bls12-377'),
  'bw6-761': () => import('millerloop/bw6-761'),
};

export const CURVES = Object.keys(ENTRIES) as CurveName[];

export const loadCurve = (name: CurveName) => ENTRIES[name]() as Promise<Entry>;
