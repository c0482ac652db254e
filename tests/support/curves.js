// Every curve's entry, side by side.
import { ENTRIES } from '../../js/curves/entries.ts';
import { LOADERS } from '../../js/curves/loaders.ts';
import { DESCRIPTIONS } from '../../scripts/curves/descriptions/index.ts';

export const CURVES = await Promise.all(
  DESCRIPTIONS.map(async (description) => ({
    name: description.name,
    description,
    entry: await ENTRIES[description.name](),
    internals: (await LOADERS[description.name]()).curve,
  })),
);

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
