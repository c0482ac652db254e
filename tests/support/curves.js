// The four entries side by side, with a BigInt model of each curve's equation.
import * as bls12_377 from 'millerloop/bls12-377';
import * as bls12_381 from 'millerloop/bls12-381';
import * as bn254 from 'millerloop/bn254';
import * as bw6_761 from 'millerloop/bw6-761';
import { curve as bls12_377Internals } from '../../js/curves/bls12-377.ts';
import { curve as bls12_381Internals } from '../../js/curves/bls12-381.ts';
import { curve as bn254Internals } from '../../js/curves/bn254.ts';
import { curve as bw6_761Internals } from '../../js/curves/bw6-761.ts';

/** `beta` is u² in Fp2. */
export const CURVES = [
  [bls12_381, bls12_381Internals, -1n],
  [bn254, bn254Internals, -1n],
  [bls12_377, bls12_377Internals, -5n],
  [bw6_761, bw6_761Internals, 0n],
].map(([entry, internals, beta]) => ({ name: internals.name, entry, internals, beta }));

/** G1 and G2 of every curve. */
export const GROUPS = CURVES.flatMap((curve) =>
  ['G1', 'G2'].map((group) => ({
    ...curve,
    group,
    label: `${curve.name} ${group}`,
    Group: curve.entry[group],
    Vector: curve.entry[`${group}Vector`],
  })),
);

/** Scalars at the edges of windows, limbs and the order. */
export function edgeScalars(r) {
  const powers = [5n, 63n, 64n, 127n, 128n, 192n, 252n].map((bits) => 1n << bits);
  return [0n, 1n, 2n, 3n, r - 1n, r - 2n, r / 2n, r / 2n + 1n, r / 3n, ...powers].concat(
    powers.map((power) => power - 1n),
  );
}
