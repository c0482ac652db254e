// The checks' inputs. Points are known multiples of a generator, so answers can be worked out apart.
import type { Curve, Group } from '../core/internal.js';
import type { CurveName, GroupName, Point } from '../core/types.js';

/** A message and a DST that gnark-crypto's vectors hash on every curve. */
export const MESSAGE = 'abc';
export const DST = 'MILLERLOOP-V01-TEST';

/** Full-size scalars with no pattern: the orbit of x² + 1 mod r, from r/7. */
export function sampleScalars({ r }: Pick<Curve, 'r'>, count: number): bigint[] {
  let x = r / 7n;
  for (let skipped = 0; skipped < 8; skipped++) x = (x * x + 1n) % r;
  return Array.from({ length: count }, () => (x = (x * x + 1n) % r));
}

/** The generator times each of the first sample scalars. */
export function samplePoints<G extends GroupName>(
  curve: Curve,
  group: Group<CurveName, G>,
  count: number,
): Point<CurveName, G>[] {
  return sampleScalars(curve, count).map((scalar) => group.Point.generator().mul(scalar));
}

/** The items over and over, up to `length`. */
export function cycle<T>(items: readonly T[], length: number): T[] {
  return Array.from({ length }, (_, i) => items[i % items.length]);
}
