import { readObject } from '../core/arguments.js';
import { MillerloopError } from '../core/errors.js';
import { invalid, isPrime, log2, order, readBigInt, trailingZeros } from './integers.js';

/** The numbers that fix an elliptic curve's group. */
export interface CurveNumbers {
  /** The prime of the base field. */
  readonly p: bigint;
  /** The prime order of the subgroup. */
  readonly r: bigint;
  /** The trace of Frobenius: the curve has p + 1 − trace points. */
  readonly trace: bigint;
}

/** A curve's numbers, and what follows from them. */
export interface CurveReport extends CurveNumbers {
  /** The number of points, over r. */
  readonly cofactor: bigint;
  /** The least k for which r divides p^k − 1, or `null` if there is none up to 1,000. */
  readonly embeddingDegree: number | null;
  /** ρ = log p / log r: how much larger the field is than the group. */
  readonly rho: number;
  /** The exponents of the largest powers of two that divide p − 1 and r − 1, which bound an FFT. */
  readonly twoAdicity: { readonly p: number; readonly r: number };
}

/** Why no curve has these numbers, or `undefined` if one does. */
export function fault({ p, r, trace }: CurveNumbers): string | undefined {
  if (!isPrime(readBigInt(p, 'p'))) return 'p is not prime';
  if (!isPrime(readBigInt(r, 'r'))) return 'r is not prime';
  if (readBigInt(trace, 'trace') ** 2n > 4n * p) return "the trace is beyond Hasse's bound of 2√p";
  return (p + 1n - trace) % r === 0n ? undefined : 'r does not divide p + 1 − trace';
}

export function report({ p, r, trace }: CurveNumbers): CurveReport {
  return {
    p,
    r,
    trace,
    cofactor: (p + 1n - trace) / r,
    embeddingDegree: order(p, r, 1000),
    rho: log2(p) / log2(r),
    twoAdicity: { p: trailingZeros(p - 1n), r: trailingZeros(r - 1n) },
  };
}

export function nothingFound(what: string): MillerloopError {
  return new MillerloopError('LIMIT_EXCEEDED', `The search found no curve ${what}`);
}

/** Checks that some curve has these numbers, and reports on it. */
export function describeCurve(numbers: CurveNumbers): CurveReport {
  readObject(numbers, 'numbers');
  const reason = fault(numbers);
  if (reason) throw invalid(`numbers are not those of a curve: ${reason}`);
  return report(numbers);
}

/**
 * `chain` if the outer curve's r is the inner curve's p, so that proofs on the outer curve can
 * check proofs on the inner one. `cycle` if that holds both ways.
 */
export function relateCurves(inner: CurveNumbers, outer: CurveNumbers): 'cycle' | 'chain' | 'none' {
  const [a, b] = [readPrimes(inner, 'inner'), readPrimes(outer, 'outer')];
  if (b.r !== a.p || a.p === b.p) return 'none';
  return a.r === b.p ? 'cycle' : 'chain';
}

function readPrimes(value: unknown, name: string) {
  const { p, r } = readObject(value, name);
  return { p: readBigInt(p, `${name}.p`), r: readBigInt(r, `${name}.r`) };
}
