// BigInt helpers.

export function check(condition: boolean, claim: string): asserts condition {
  if (!condition) throw new Error(`The curve's description fails a check: ${claim}`);
}

export const abs = (a: bigint): bigint => (a < 0n ? -a : a);
export const mod = (a: bigint, m: bigint): bigint => ((a % m) + m) % m;
export const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? abs(a) : gcd(b, a % b));
export const bitLength = (a: bigint): number => (a === 0n ? 0 : abs(a).toString(2).length);
export const wordCount = (a: bigint): number => Math.max(1, Math.ceil(bitLength(a) / 64));
export const range = (length: number): number[] => [...Array(length).keys()];

/** The integer nearest to n / d. */
export function roundedQuotient(n: bigint, d: bigint): bigint {
  const magnitude = (2n * abs(n) + abs(d)) / (2n * abs(d));
  return n < 0n === d < 0n ? magnitude : -magnitude;
}

/** The square root of a positive square, by Newton's method. */
export function exactRoot(square: bigint): bigint {
  let root = 1n << BigInt(Math.ceil(bitLength(square) / 2));
  while (root * root > square) root = (root + square / root) / 2n;
  check(root * root === square, 'an integer is a square');
  return root;
}

/** Writes a as 2^twoAdicity * odd. */
export function splitPowerOfTwo(a: bigint): { twoAdicity: number; odd: bigint } {
  let twoAdicity = 0;
  while ((a >> BigInt(twoAdicity)) % 2n === 0n) twoAdicity++;
  return { twoAdicity, odd: a >> BigInt(twoAdicity) };
}

/** The polynomial with these integer coefficients, highest degree first, at x. */
export const horner = (coefficients: readonly (bigint | number)[], x: bigint): bigint =>
  coefficients.reduce<bigint>((sum, c) => sum * x + BigInt(c), 0n);
