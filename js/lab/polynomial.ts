// Polynomials over the rationals. Results are in lowest terms, with no leading zeros.
import { readArray, readObject } from '../core/arguments.js';
import { gcd, invalid, readBigInt } from './integers.js';

/** A polynomial with rational coefficients. */
export interface Polynomial {
  /** The numerators, lowest degree first. */
  readonly coefficients: readonly bigint[];
  /** Their common denominator: one, if left out. */
  readonly denominator?: bigint;
}

export type Rational = Required<Polynomial>;

export function polynomial(numerators: readonly bigint[], denominator = 1n): Rational {
  const coefficients = [...numerators];
  while (coefficients.at(-1) === 0n) coefficients.pop();
  const common = coefficients.reduce(gcd, gcd(denominator, 0n)) * (denominator < 0n ? -1n : 1n);
  return { coefficients: coefficients.map((c) => c / common), denominator: denominator / common };
}

/** The default limits keep division, whose fractions grow quickly, within a second or so. */
export function readPolynomial(value: unknown, name: string, degree = 32, bits = 64): Rational {
  const { coefficients, denominator = 1n } = readObject(value, name);
  if (denominator === 0n) throw invalid(`${name}.denominator must not be zero`);
  return polynomial(
    readArray(coefficients, `${name}.coefficients`, degree + 1).map((coefficient, i) =>
      readBigInt(coefficient, `${name}.coefficients[${i}]`, bits),
    ),
    readBigInt(denominator, `${name}.denominator`, bits),
  );
}

export const constant = (value: bigint, denominator = 1n): Rational =>
  polynomial([value], denominator);

export function add(f: Rational, g: Rational): Rational {
  const sums = Array.from(
    { length: Math.max(f.coefficients.length, g.coefficients.length) },
    (_, i) => (f.coefficients[i] ?? 0n) * g.denominator + (g.coefficients[i] ?? 0n) * f.denominator,
  );
  return polynomial(sums, f.denominator * g.denominator);
}

export function multiply(f: Rational, g: Rational): Rational {
  const products = Array<bigint>(f.coefficients.length + g.coefficients.length).fill(0n);
  f.coefficients.forEach((a, i) => g.coefficients.forEach((b, j) => (products[i + j] += a * b)));
  return polynomial(products, f.denominator * g.denominator);
}

/** `f` mod `divisor`, which is not zero. */
export function remainder(f: Rational, divisor: Rational): Rational {
  const shift = f.coefficients.length - divisor.coefficients.length;
  if (shift < 0) return f;
  const cancelling = polynomial(
    [...Array<bigint>(shift).fill(0n), -f.coefficients.at(-1)! * divisor.denominator],
    f.denominator * divisor.coefficients.at(-1)!,
  );
  return remainder(add(f, multiply(cancelling, divisor)), divisor);
}

export function isConstant({ coefficients, denominator }: Rational, value: bigint): boolean {
  return coefficients.length === 1 && coefficients[0] === value * denominator;
}

/** The value at `x`, or `undefined` if that is not an integer. */
export function evaluate({ coefficients, denominator }: Rational, x: bigint): bigint | undefined {
  const numerator = coefficients.reduceRight((high, coefficient) => high * x + coefficient, 0n);
  return numerator % denominator === 0n ? numerator / denominator : undefined;
}
