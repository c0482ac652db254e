import type { CurveName } from 'millerloop';

/** The entries have the same shape, so the suites see each as the BLS12-381 one. */
export type Entry = typeof import('millerloop/bls12-381');

/** The curves that are measured. */
const ENTRIES: Partial<Record<CurveName, () => Promise<unknown>>> = {
  'bls12-381': () => import('millerloop/bls12-381'),
  bn254: () => import('millerloop/bn254'),
  'bls12-377': () => import('millerloop/bls12-377'),
  'bw6-761': () => import('millerloop/bw6-761'),
  'bls24-509': () => import('millerloop/bls24-509'),
};

export const CURVES = Object.keys(ENTRIES) as CurveName[];

export async function loadCurve(name: CurveName): Promise<Entry> {
  const load = ENTRIES[name];
  if (!load) throw new Error(`${name} has no benchmarks`);
  return (await load()) as Entry;
}
