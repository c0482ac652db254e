import { readInteger, readObject, readOptions } from '../core/arguments.js';
import type { CurveName } from '../core/types.js';
import { CURVE_SEEDS } from '../curves/list.js';
import { fault, nothingFound, report, type CurveReport } from './curve.js';
import { invalid, readBigInt } from './integers.js';
import { evaluate, readPolynomial, type Polynomial } from './polynomial.js';

/** Curves whose numbers are polynomials in a seed. */
export interface Family {
  /** The prime of the base field. */
  readonly p: Polynomial;
  /** The prime order of the subgroup. */
  readonly r: Polynomial;
  /** The trace of Frobenius. */
  readonly trace: Polynomial;
}

/** Barreto–Naehrig curves: prime order, and embedding degree 12. */
export const BN: Family = {
  p: { coefficients: [1n, 6n, 24n, 36n, 36n] },
  r: { coefficients: [1n, 6n, 18n, 36n, 36n] },
  trace: { coefficients: [1n, 0n, 6n] },
};

/** Barreto–Lynn–Scott curves of embedding degree 12. The seed must be 1 mod 3. */
export const BLS12: Family = {
  p: { coefficients: [1n, 1n, 0n, 2n, 0n, -2n, 1n], denominator: 3n },
  r: { coefficients: [1n, 0n, -1n, 0n, 1n] },
  trace: { coefficients: [1n, 1n] },
};

/** The seeds of the library's curves. */
export const SEEDS: Readonly<Record<CurveName, bigint>> = CURVE_SEEDS;

/** A function from a seed to its curve, or to the reason that it has none. */
export function readFamily(family: unknown): (seed: bigint) => CurveReport | string {
  const fields = readObject(family, 'family');
  const polynomials = ['p', 'r', 'trace'].map((key) =>
    readPolynomial(fields[key], `family.${key}`, 64, 4096),
  );
  return (seed) => {
    const [p, r, trace] = polynomials.map((f) => evaluate(f, seed));
    if (p === undefined || r === undefined || trace === undefined) {
      return 'p, r and the trace are not all integers';
    }
    return fault({ p, r, trace }) ?? report({ p, r, trace });
  };
}

/** The family's curve at a seed. Throws, saying why, if the seed gives none. */
export function curveAt(family: Family, seed: bigint): CurveReport {
  const curve = readFamily(family)(readBigInt(seed, 'seed'));
  if (typeof curve === 'string') throw invalid(`seed gives no curve: ${curve}`);
  return curve;
}

/**
 * The first curve among `bound` (10,000) seeds: `start`, `start + step` and so on. Steps of 3·2^n
 * from a seed that is 1 mod 3·2^n give BLS12 curves of 2-adicity at least n.
 */
export function findSeed(
  family: Family,
  start: bigint,
  options?: { step?: bigint; bound?: number },
): { readonly seed: bigint; readonly curve: CurveReport } {
  const at = readFamily(family);
  const { step = 1n, bound = 10_000 } = readOptions(options, ['step', 'bound']);
  const stride = readBigInt(step, 'step');
  let seed = readBigInt(start, 'start');
  for (let left = readInteger(bound, 'bound', 1, 1e6); left > 0; left--, seed += stride) {
    const curve = at(seed);
    if (typeof curve !== 'string') return { seed, curve };
  }
  throw nothingFound(`within its bound of ${String(bound)} seeds`);
}
