// Two ways to a curve with a given r. Both take t = ζ + 1 and y = (ζ − 1)/√−D mod r, for a root of
// unity ζ of order k, add multiples of r to each, and hope that p = (t² + D·y²)/4 is prime.
import { readInteger, readOptions } from '../core/arguments.js';
import { fault, nothingFound, report, type CurveReport } from './curve.js';
import { BLS12, readFamily, type Family } from './families.js';
import { invalid, isPrime, mod, order, power, readBigInt, squareRoot } from './integers.js';
import { add, constant, isConstant, multiply, readPolynomial, remainder } from './polynomial.js';
import type { Polynomial, Rational } from './polynomial.js';

/** The multiples of r that are added to the trace and to y. */
export interface Lift {
  /** The cofactor h_t. */
  readonly ht: number;
  /** The cofactor h_y. */
  readonly hy: number;
}

/** What the Cocks–Pinch method starts from. */
export interface CocksPinchInput {
  /** The prime order of the subgroup. */
  readonly r: bigint;
  /** k, which must divide r − 1. */
  readonly embeddingDegree: number;
  /** The D of 4p = t² + D·y². −D must be a square mod r. */
  readonly discriminant: number;
}

/** What the Brezing–Weng method starts from: the same, as polynomials in a seed. */
export interface BrezingWengInput extends Omit<CocksPinchInput, 'r'> {
  /** The order of the subgroup: an irreducible polynomial. */
  readonly r: Polynomial;
  /** A root of unity of order k, mod r. */
  readonly rootOfUnity: Polynomial;
  /** √−D mod r. */
  readonly rootOfDiscriminant: Polynomial;
}

/** Curves of embedding degree 6 over a BLS12 curve. BW6-761 has the lift `{ ht: 13, hy: 9 }`. */
export const BW6: BrezingWengInput = {
  r: BLS12.p,
  embeddingDegree: 6,
  discriminant: 3,
  rootOfUnity: { coefficients: [2n, -1n, 0n, 3n, -3n, 1n] },
  rootOfDiscriminant: { coefficients: [3n, -2n, 0n, 6n, -6n, 2n] },
};

function readInput<K extends string>(input: unknown, more: readonly K[]) {
  const fields = readOptions(input, ['r', 'embeddingDegree', 'discriminant', ...more], 'input');
  const k = readInteger(fields.embeddingDegree, 'embeddingDegree', 2, 64);
  return { fields, k, d: BigInt(readInteger(fields.discriminant, 'discriminant', 1)) };
}

/** The lifts with cofactors of at most `bound` in size, those that give the smallest p first. */
function readLifts(options: unknown, d: bigint): { lifts: Lift[]; within: string } {
  const bound = readInteger(readOptions(options, ['bound']).bound ?? 20, 'bound', 0, 200);
  const range = Array.from({ length: 2 * bound + 1 }, (_, i) => i - bound);
  const size = ({ ht, hy }: Lift) => ht * ht + Number(d) * hy * hy;
  const lifts = range.flatMap((ht) => range.map((hy) => ({ ht, hy })));
  lifts.sort((a, b) => size(a) - size(b));
  return { lifts, within: `with lifting cofactors up to its bound of ${bound}` };
}

/** A curve with the given r and a ρ near two. `bound` (20) limits the lifting cofactors. */
export function cocksPinch(input: CocksPinchInput, options?: { bound?: number }): CurveReport {
  const { fields, k, d } = readInput(input, []);
  const r = readBigInt(fields.r, 'r', 2000);
  const { lifts, within } = readLifts(options, d);
  if (!isPrime(r)) throw invalid('r must be prime');
  if (r % BigInt(k) !== 1n) throw invalid('embeddingDegree must divide r − 1');
  const root = squareRoot(-d, r);
  if (root === undefined) throw invalid('−discriminant must be a non-zero square mod r');

  let zeta = 1n;
  for (let g = 2n; order(zeta, r, k) !== k; g++) zeta = power(g, (r - 1n) / BigInt(k), r);
  const centered = (n: bigint) => mod(n + r / 2n, r) - r / 2n;
  const [t0, y0] = [centered(zeta + 1n), centered((zeta - 1n) * power(root, r - 2n, r))];
  for (const { ht, hy } of lifts) {
    const [trace, y] = [t0 + BigInt(ht) * r, y0 + BigInt(hy) * r];
    const norm = trace * trace + d * y * y;
    const numbers = { p: norm / 4n, r, trace };
    if (norm % 4n === 0n && !fault(numbers)) return report(numbers);
  }
  throw nothingFound(within);
}

/** Checks the input, and gives the family for each lift. */
function prepare(input: unknown): { d: bigint; lifted: (lift: Lift) => Family } {
  const { fields, k, d } = readInput(input, ['rootOfUnity', 'rootOfDiscriminant']);
  const r = readPolynomial(fields.r, 'r');
  if (r.coefficients.length < 2) throw invalid('r must not be constant');
  const zeta = remainder(readPolynomial(fields.rootOfUnity, 'rootOfUnity'), r);
  const root = readPolynomial(fields.rootOfDiscriminant, 'rootOfDiscriminant');
  const times = (f: Rational, g: Rational) => remainder(multiply(f, g), r);

  if (!isConstant(times(root, root), -d)) {
    throw invalid('rootOfDiscriminant must square to −discriminant mod r');
  }
  for (let i = 1, current = zeta; i <= k; i++, current = times(current, zeta)) {
    // Reading each power again stops the growth of one that is no root of unity.
    const isOne = isConstant(readPolynomial(current, 'a power of rootOfUnity'), 1n);
    if (isOne !== (i === k)) throw invalid(`rootOfUnity must have order ${k} mod r`);
  }

  const t0 = add(zeta, constant(1n));
  const y0 = times(add(zeta, constant(-1n)), multiply(root, constant(-1n, d)));
  const lifted = ({ ht, hy }: Lift) => {
    const trace = add(t0, multiply(r, constant(BigInt(ht))));
    const y = add(y0, multiply(r, constant(BigInt(hy))));
    const norm = add(multiply(trace, trace), multiply(multiply(y, y), constant(d)));
    return { p: multiply(norm, constant(1n, 4n)), r, trace };
  };
  return { d, lifted };
}

/** The family for a lift. Without one, ρ stays below two, but p may be a polynomial that factors. */
export function brezingWeng(input: BrezingWengInput, lift?: Partial<Lift>): Family {
  const { ht = 0, hy = 0 } = readOptions(lift, ['ht', 'hy'], 'lift');
  const least = Number.MIN_SAFE_INTEGER;
  return prepare(input).lifted({
    ht: readInteger(ht, 'ht', least),
    hy: readInteger(hy, 'hy', least),
  });
}

/** Every lift with cofactors up to `bound` (20) that gives a curve at the seed, small p first. */
export function findLifts(
  input: BrezingWengInput,
  seed: bigint,
  options?: { bound?: number },
): (Lift & { readonly curve: CurveReport })[] {
  const { d, lifted } = prepare(input);
  const { lifts, within } = readLifts(options, d);
  readBigInt(seed, 'seed');
  const found = lifts.flatMap((lift) => {
    const curve = readFamily(lifted(lift))(seed);
    return typeof curve === 'string' ? [] : [{ ...lift, curve }];
  });
  if (found.length === 0) throw nothingFound(within);
  return found;
}
