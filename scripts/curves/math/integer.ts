// BigInt helpers.

export function check(condition, claim) {
  if (!condition) throw new Error(`constant check failed: ${claim}`);
}

export const abs = (a) => (a < 0n ? -a : a);
export const mod = (a, m) => ((a % m) + m) % m;
export const bitLength = (a) => (a === 0n ? 0 : abs(a).toString(2).length);
export const wordCount = (a) => Math.max(1, Math.ceil(bitLength(a) / 64));

/** The integer nearest to n / d. */
export function roundedQuotient(n, d) {
  const magnitude = (2n * abs(n) + abs(d)) / (2n * abs(d));
  return n < 0n === d < 0n ? magnitude : -magnitude;
}

/** Writes a as 2^twoAdicity * odd. */
export function splitPowerOfTwo(a) {
  let twoAdicity = 0;
  while ((a >> BigInt(twoAdicity)) % 2n === 0n) twoAdicity++;
  return { twoAdicity, odd: a >> BigInt(twoAdicity) };
}

/** The polynomial with these integer coefficients, highest degree first, at x. */
export const horner = (coefficients, x) => coefficients.reduce((sum, c) => sum * x + BigInt(c), 0n);
